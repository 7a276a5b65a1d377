// Writing the files that a user asks for.

export { Draft, isSameFile, replaceFile, unwritable } from "./output/write-file.ts";
