import type { Range } from "../source/source.ts";
import type { YamlFault } from "./yaml.ts";

/** One top-level key of the front matter. Ranges count in its own text. */
export interface Entry {
  key: string;
  value: unknown;
  keyRange: Range;
  valueRange: Range;
  /** Where the items of a list or a map are, when that is known. */
  itemRanges: Range[];
  /** Why strict YAML rejects the entry, if it does. */
  flaw: "tabs" | "syntax" | null;
  /** What strict YAML makes of a value that is taken as written here. */
  strictValue: unknown;
  /** Under `arguments`: the items whose default is a number such as `0.0`, which `value` holds as text. */
  numeralDefaults?: number[];
  /** Under `arguments`: what YAML drops from unquoted text. */
  lostText?: YamlFault[];
}
