// How each section looks for a model with given capabilities.

import { stepInto } from "./operations.ts";
import type { Policy } from "./policy.ts";
import { capitalize } from "./text-filters.ts";

export interface SectionLayout {
  /** Its id among the decisions. */
  branch: string;
  open: string;
  close: string;
  /** It prints nothing, and hands its schema to the caller. */
  isHidden: boolean;
  /** What stands in for a body that prints nothing. */
  whenEmpty?: string;
}

/** The one argument that a section prints after its body, as JSON. */
export interface Attachment {
  argument: string;
  lead: string;
  /** What it must be, where that is known. */
  shape: "list" | null;
}

type Style = "xml" | "markdown" | "plain";

const ATTACHMENTS = new Map<string, Attachment>([
  ["output_format", { argument: "schema", lead: "Return output matching this JSON Schema:\n", shape: null }],
  ["tools", { argument: "tools", lead: "", shape: "list" }],
]);

/** The older names of the modes of structured output. */
const OUTPUT_MODES = new Map<unknown, string>([
  ["native", "native_json"],
  ["format_kw", "native_json"],
  ["tool_use", "xml_tagged"],
]);

const REACT_LEAD =
  "Tools:\nTo use a tool, write a line `Action:` with its name and a line `Action Input:` with its arguments as JSON.\n\n";

export function attachmentOf(section: string): Attachment | undefined {
  return ATTACHMENTS.get(section);
}

export function layOutSection(name: string, llm: unknown, { laysOutReasoning }: Policy): SectionLayout {
  const capabilities = stepInto(llm, "capabilities");
  if (laysOutReasoning && name === "thinking_scaffold") return layOutThinking(capabilities);
  if (laysOutReasoning && name === "chain_of_thought") return layOutReasoning(styleOf(capabilities));
  switch (name) {
    case "system_framing":
      return layOutFraming(capabilities);
    case "tools":
      return layOutTools(capabilities);
    case "output_format":
      return layOutOutputFormat(capabilities);
    default:
      return styled(styleOf(capabilities), name);
  }
}

function layOutThinking(capabilities: unknown): SectionLayout {
  const whenEmpty = "Think the problem through before you answer.";
  switch (stepInto(capabilities, "thinking_block_style")) {
    case "thinking_blocks":
      return { ...styled("xml", "thinking"), branch: "thinking_blocks", whenEmpty };
    case "reasoning_summary":
      return { ...styled("markdown", "reasoning"), branch: "reasoning_summary", whenEmpty };
    case "inline":
      return { ...headed("inline", ""), whenEmpty };
    default:
      return { ...headed("none", ""), isHidden: true };
  }
}

function layOutReasoning(style: Style): SectionLayout {
  const whenEmpty = "Work through it one step at a time, then answer.";
  return { ...(style === "plain" ? headed(style, "") : styled(style, "reasoning")), whenEmpty };
}

function layOutFraming(capabilities: unknown): SectionLayout {
  const style = styleOf(capabilities);
  return has(capabilities, "prefers_role_developer")
    ? { ...styled(style, "developer", "developer_instructions"), branch: `${style}_developer` }
    : styled(style, "system", "system_instructions");
}

function layOutTools(capabilities: unknown): SectionLayout {
  if (has(capabilities, "prefers_xml_tools")) return { ...styled("xml", "tools"), branch: "xml_tools" };
  if (has(capabilities, "native_tools")) return { ...styled("markdown", "tools"), branch: "native_tools" };
  return has(capabilities, "text_tool_wire_format_supported") ? headed("react", REACT_LEAD) : styled("plain", "tools");
}

function layOutOutputFormat(capabilities: unknown): SectionLayout {
  const older = stepInto(capabilities, "structured_output");
  switch (stepInto(capabilities, "structured_output_mode") ?? OUTPUT_MODES.get(older) ?? older) {
    case "native_json":
      return { ...headed("native_json", ""), isHidden: true };
    case "delimited":
      return headed("delimited", "[[ ## output_format ## ]]\n");
    case "xml_tagged":
      return { ...styled("xml", "output_format"), branch: "xml_tagged" };
    default:
      return styled(styleOf(capabilities), "output_format");
  }
}

function styleOf(capabilities: unknown): Style {
  if (has(capabilities, "prefers_xml_scaffolding")) return "xml";
  return has(capabilities, "prefers_markdown_scaffolding") ? "markdown" : "plain";
}

function styled(style: Style, tag: string, titleName: string = tag): SectionLayout {
  if (style === "xml") return { ...headed(style, `<${tag}>\n`), close: `\n</${tag}>` };
  const title = titleName.split("_").map(capitalize).join(" ");
  return headed(style, style === "markdown" ? `## ${title}\n` : `${title}:\n`);
}

function headed(branch: string, open: string): SectionLayout {
  return { branch, open, close: "", isHidden: false };
}

function has(capabilities: unknown, flag: string): boolean {
  return stepInto(capabilities, flag) === true;
}
