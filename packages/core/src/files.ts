// Reading files through a `Host`, under the read policy.

export type { Host } from "./load/host.ts";
export { type LoadTemplateOptions, loadTemplateFrom } from "./load/load-template.ts";
export { causeOf, causeOfWrite, decodeFile, kindAt, readText } from "./load/read.ts";
export { ReadPolicy } from "./load/read-policy.ts";
export { absolute, findRoot, isWithin, realLocation } from "./load/root.ts";
export { holdsTemplate, scanFolder } from "./load/scan-folder.ts";
export { isSideFile } from "./load/side-files.ts";
export { baseName, folderOf, isPrompty, joinPath, relativePath, resolvePath } from "./source/paths.ts";
export { hasJinjaExtension, lessExtension, syntaxFromPath } from "./template/naming.ts";
