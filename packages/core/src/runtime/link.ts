// A program's instructions to closures. Nothing is evaluated as code.

import type { Instruction } from "../program/instructions.ts";
import type { Range } from "../source/source.ts";
import { linkAssignment, linkCapture, linkScope } from "./assignments.ts";
import { linkIf } from "./conditions.ts";
import { linkFreeText } from "./free-text.ts";
import { linkHistory } from "./history.ts";
import { linkInclude, linkReference } from "./includes.ts";
import { writtenByLaterRelease } from "./later-release.ts";
import type { Linker } from "./linker.ts";
import { linkFor } from "./loops.ts";
import { linkMedia } from "./media.ts";
import { linkRole } from "./messages.ts";
import { linkPlaceholder, linkPrint } from "./print.ts";
import type { Step } from "./render.ts";
import { linkSection } from "./section.ts";
import { endDependence } from "./varying.ts";

/** What one instruction throws costs that instruction alone. */
export function linkSequence(code: readonly Instruction[], owner: Range, linker: Linker): Step {
  const steps = code.map((instruction) => link(instruction, linker));
  return (render) => {
    // Only the outermost tag that depends on a value is noted.
    const trace = render.trace?.dependsOn === null ? render.trace : null;
    for (let index = 0; index < steps.length; index++) {
      const position = trace ? trace.position : 0;
      const step = steps[index] as Step | string;
      const instruction = code[index] as Instruction;
      try {
        if (typeof step === "string") render.writeText(step, instruction);
        else step(render);
      } catch (thrown) {
        render.recover(instruction, thrown);
      }
      if (trace) endDependence(render, trace, instruction, position, linker);
    }
    render.checkRoom(owner);
  };
}

/** Half of all instructions are text, which needs no closure. */
function link(instruction: Instruction, linker: Linker): Step | string {
  switch (instruction.kind) {
    case "text":
      return linker.file.text.slice(instruction.start, instruction.end);
    case "placeholder":
      return linkPlaceholder(instruction);
    case "freeText":
      return linkFreeText(instruction);
    case "constant":
      return (render) => render.writeValue(instruction.text, instruction, instruction.argument);
    case "print":
      return linkPrint(instruction, linker);
    case "if":
      return linkIf(instruction, linker);
    case "for":
      return linkFor(instruction, linker);
    case "set":
      return linkAssignment(instruction, linker);
    case "capture":
      return linkCapture(instruction, linker);
    case "scope":
      return linkScope(instruction, linker);
    case "include":
      return linkInclude(instruction, linker);
    case "reference":
      return linkReference(instruction, linker);
    case "section":
      return linkSection(instruction, linker);
    case "role":
      return linkRole(instruction, linker.file.text);
    case "messages":
      return linkHistory(instruction, linker);
    case "media":
      return linkMedia(instruction, linker);
    case "cache":
      return (render) => render.markCache(instruction);
    case "shell":
      return (render) => render.writeGenerated(`!\`${instruction.command}\``, instruction);
    case "fail":
      return (render) => render.fail(instruction, () => instruction.problem);
    case "broken":
      return () => {};
    default:
      throw writtenByLaterRelease(instruction satisfies never);
  }
}
