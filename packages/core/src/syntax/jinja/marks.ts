// What one file of Jinja lowers to, before compiler/inheritance.ts has seen its parents. No program holds a mark.

import type { Capture, Include, Instruction, Scope } from "../../program/instructions.ts";
import type { Range } from "../../source/source.ts";

// The front end's own locals have a space in their names, so no template can read them.
export const SUPER_TEXT = "inherited text";
export const CAPTURED_TEXT = "captured text";
export const DISCARDED = "discarded value";

export interface Extends extends Include {
  isParent: true;
}

export interface NamedBlock extends Scope {
  block: string;
  /** It sees the names of the loops around it. */
  isScoped: boolean;
  isRequired: boolean;
}

export interface SuperCall extends Scope {
  isSuper: true;
}

/** `{% filter %}`, or a `{% set %}` block that does more than bind one name. */
export interface UsedCapture extends Capture {
  use: Instruction;
}

export function isExtends(instruction: Instruction): instruction is Extends {
  return instruction.kind === "include" && "isParent" in instruction;
}

export function isNamedBlock(instruction: Instruction): instruction is NamedBlock {
  return instruction.kind === "scope" && "block" in instruction;
}

export function isSuperCall(instruction: Instruction): instruction is SuperCall {
  return instruction.kind === "scope" && "isSuper" in instruction;
}

export function isUsedCapture(instruction: Instruction): instruction is UsedCapture {
  return instruction.kind === "capture" && "use" in instruction;
}

export function superCall({ start, end }: Range): SuperCall {
  return { kind: "scope", start, end, bindings: [], body: [], isSuper: true };
}

/** Binds what `super()` prints, for an expression to work on. */
export function superText(range: Range): Capture {
  return { kind: "capture", start: range.start, end: range.end, name: SUPER_TEXT, body: [superCall(range)] };
}
