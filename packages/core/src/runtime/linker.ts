import type { Instruction } from "../program/instructions.ts";
import type { ProgramFile } from "../program/program.ts";
import type { Range } from "../source/source.ts";
import type { Setting, Step } from "./render.ts";
import type { Filter } from "./semantics.ts";

/** What linking a file's instructions needs. Linking turns each into a closure, once, so that a render decides little. */
export interface Linker {
  readonly setting: Setting;
  readonly filters: ReadonlyMap<string, Filter>;
  readonly file: ProgramFile;
  /** Where a render keeps the local of this name. */
  slotOf(name: string): number;
  /** `owner` is the tag that leads into the instructions. */
  linkBody(code: readonly Instruction[], owner: Range): Step;
  /** The step of a whole file, linked when it is first asked for. */
  stepOf(file: ProgramFile): Step;
}
