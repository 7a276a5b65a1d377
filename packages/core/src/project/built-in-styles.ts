import type { OutputStyle } from "./output-style.ts";

/** The start of the system text, unless a style replaces it. */
export const BASE_INSTRUCTIONS =
  "You are working in a software project. Read the relevant code before you change or judge it, and follow its conventions. " +
  "Do what was asked, with the smallest change that does it fully. Say what you checked and what you did not, and never " +
  "invent a file, a result or an API.";

function builtIn(name: string, description: string, text: string): OutputStyle {
  return { name, description, text, source: "built-in", path: null, replacesBase: false };
}

/** The output styles that need no file. */
export const BUILT_IN_STYLES: readonly OutputStyle[] = /* @__PURE__ */ (() => [
  builtIn("default", "Adds nothing", ""),
  builtIn("none", "Adds nothing", ""),
  builtIn(
    "concise",
    "As few words as the answer needs",
    "Use as few words as a complete answer needs. Do not repeat the question, announce what you will do, or sum up what you " +
      "just said. Keep every fact, warning and command that the reader must have.",
  ),
  builtIn(
    "explanatory",
    "Says why as it works",
    "As you work, say why: what in this code base led to each choice, which alternative you passed over, and what it would " +
      "have cost. Keep each explanation short and beside the step that it explains.",
  ),
  builtIn(
    "learning",
    "Teaches, and leaves one small part to you",
    "Teach as you go, one idea at a time. Do the routine work yourself, but leave the user one small part that holds a real " +
      "decision. Mark that one place with `TODO(human)`, say what it must do and what to weigh, and do not give its solution.",
  ),
  builtIn(
    "proactive",
    "Does the obviously implied work without asking",
    "Do the work that the request obviously implies, such as updating callers, tests and docs, without asking first. Settle " +
      "small doubts yourself and say what you assumed. Still ask before anything destructive or hard to undo.",
  ),
  builtIn(
    "friendly",
    "Warm, in plain words",
    "Write warmly and in plain words, as to a colleague whom you like. Explain a technical term when you first need it. Be " +
      "honest about problems, without blame and without flattery.",
  ),
  builtIn(
    "pragmatic",
    "The result first, with no preamble",
    "Give the result first, with no preamble. Then add only what the reader needs in order to act on it. Recommend one option " +
      "rather than listing several, and name its main risk.",
  ),
])();
