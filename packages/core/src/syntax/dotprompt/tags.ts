import type { TagDeclaration } from "../front-end.ts";

/** Each is named as it is written after the braces. */
export const DOTPROMPT_TAGS: readonly TagDeclaration[] = [
  { name: "#if", operands: "<value>", summary: "Keeps its text if the value is true", closer: "/if" },
  { name: "#unless", operands: "<value>", summary: "Keeps its text if the value is false", closer: "/unless" },
  {
    name: "#ifEquals",
    operands: "<value> <other>",
    summary: "Keeps its text if two values are the same",
    closer: "/ifEquals",
  },
  {
    name: "#unlessEquals",
    operands: "<value> <other>",
    summary: "Keeps its text if two values differ",
    closer: "/unlessEquals",
  },
  { name: "#each", operands: "<list>", summary: "Repeats its text with each item as `this`", closer: "/each" },
  { name: "#with", operands: "<value>", summary: "Makes a value `this`, unless it is empty", closer: "/with" },
  {
    name: "else",
    operands: "",
    summary: "Starts the text for when the block's own is left out",
    continues: ["#if", "#unless", "#ifEquals", "#unlessEquals", "#each", "#with"],
  },
  { name: ">", operands: "<name>", summary: "Prints the partial `_name.prompt`" },
  { name: "role", operands: '"<role>"', summary: "Starts a `system`, `user` or `model` message", startsMessage: true },
  {
    name: "history",
    operands: "",
    summary: "Adds the messages in `history`, and starts one of the model's",
    startsMessage: true,
  },
  { name: "media", operands: "url=<value>", summary: "Adds an image, a PDF or audio to the message" },
  { name: "section", operands: '"<name>"', summary: "Prints nothing" },
];

/** The helpers that open a block. */
export const BLOCK_HELPERS: readonly string[] = DOTPROMPT_TAGS.filter(({ closer }) => closer).map(({ name }) =>
  name.slice(1),
);

/** The helpers that are a tag of their own, and give no value. */
export const TAG_HELPERS: readonly string[] = ["role", "history", "media", "section", "log"];
