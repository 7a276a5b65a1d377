// `cuecard.yaml`, and the vocabulary in which YAML files are described and read.

export { CONFIG_FILE, yamlSpellings } from "./load/root.ts";
export { EXPORT_TARGETS } from "./project/config-keys.ts";
export { type ConfiguredRoot, homeFolder, loadConfig } from "./project/load-config.ts";
export { describeConfiguredModel, type ModelTable, settingsOfModel } from "./project/model-settings.ts";
export { loadOptionsOf, ProjectReader } from "./project/project-reader.ts";
export { anyDict, count, fields, listOf, readShape, renderValues, type Shape, scalar, text } from "./project/shapes.ts";
export { DEFAULT_FOLDERS } from "./project/templates-folder.ts";
export { DEFAULT_LIMITS } from "./source/limits.ts";
export { MODEL_KEYS } from "./template/request-spec.ts";
export { parseYaml } from "./template/yaml.ts";
