// Applying the repairs that findings carry.

export { Repairer } from "./fix/repairer.ts";
