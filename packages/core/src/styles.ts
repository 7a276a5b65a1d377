// Putting an output style and a project's instructions before a render.

export { loadSystemText, type SystemTextRequest } from "./project/load-system-text.ts";
export { stemOfStyle, withSystemText } from "./project/styles.ts";
