// Imported on demand: these need the compiler, which the first result has only in its worker.

export { placeFiles } from "./place-files.ts";
export { readDropped } from "./read-dropped.ts";
