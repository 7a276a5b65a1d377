// What helps with writing, but not with the first result, and so is loaded after it.

import type { Extension } from "@codemirror/state";
import { colouring } from "./colouring.ts";
import { completion } from "./completion.ts";

export const aids: Extension = [colouring, completion];
