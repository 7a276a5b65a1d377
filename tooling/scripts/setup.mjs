// `npm run setup`
import { install } from "./workspace.mjs";

install();
