// What becomes of a template's arguments on a target that has no names, or no declarations.

import { listNames, quote } from "@cuecard/core/diagnostics";
import { traitsOf } from "../language/traits.ts";
import { warning } from "./catalogue.ts";
import { atDeclaration, type Input, type Outline, type Part } from "./outline.ts";

const LEAD =
  "Take these inputs from the user's message, and read each one where its name stands below. Ask for a required one that is missing.";

/** For a target that fills inputs by position, and knows nothing else about them. */
export function warnOfDeclarations({ template, inputs, diagnostics }: Outline): void {
  for (const input of inputs) {
    const traits = traitsOf(input);
    if (traits.length === 0 && input.required) continue;
    const message = `nothing will enforce the declaration of ${quote(input.name)} (${traits.join("; ") || "optional"})`;
    const problem = warning(
      "export_unenforced",
      message,
      "the agent takes any text for it, and empty text if it is left out",
    );
    diagnostics.push(atDeclaration(problem, template, input.name));
  }
}

/** Turns the markers of `kinds` into labels such as `<file>`, under a list that tells the model what they are. */
export function listInputs({ parts, inputs, diagnostics }: Outline, kinds: readonly Part["kind"][]): Part[] {
  const listed = parts.filter(({ kind }) => kinds.includes(kind));
  const [first] = listed;
  if (!first) return parts;
  let freeName = "arguments";
  while (inputs.some(({ name }) => name === freeName)) freeName = `other ${freeName}`;
  const free = {
    name: freeName,
    required: false,
    description: inputs.length > 0 ? "the rest of the request" : "the user's request",
    position: -1,
  };
  const all = listed.some(({ kind }) => kind === "freeText") ? [...inputs, free] : inputs;

  // A label must not look like anything in the text, such as the tag of a section.
  const literal = parts.map(({ kind, text }) => (kind === "text" ? text : "")).join("");
  let depth = 1;
  const labelOf = ({ name }: Input): string => "<".repeat(depth) + name + ">".repeat(depth);
  while (all.some((input) => literal.includes(labelOf(input)))) depth++;

  const lines = all.map((input) => {
    const traits = [input.required ? "required" : "optional", ...traitsOf(input)].join("; ");
    const description = input.description ? `: ${input.description.trim().replace(/\s+/g, " ")}` : "";
    return `- ${labelOf(input)} (${traits})${description}`;
  });
  const message = `there is no placeholder for ${listNames(all.map(({ name }) => name))}, so nothing will enforce ${all.length > 1 ? "them" : "it"}`;
  diagnostics.push(
    first.locate(
      warning("export_unenforced", message, "the file lists the inputs for the model to take from the user's message"),
    ),
  );

  const textAt = (text: string, origin: Part): Part => ({
    kind: "text",
    text,
    locate: (problem) => origin.locate(problem),
  });
  const labelled = parts.map((part) =>
    kinds.includes(part.kind) ? textAt(labelOf(part.kind === "input" ? part.input : free), part) : part,
  );
  return [textAt(`${LEAD}\n\n${lines.join("\n")}\n\n`, first), ...labelled];
}
