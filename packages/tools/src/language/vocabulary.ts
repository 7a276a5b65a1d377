// The words that completion offers. In a snippet, `#{name}` is a field that Tab moves to.

/** A word of the language, as a list of completions shows it. */
export interface Word {
  label: string;
  /** What follows the label when it is written out. */
  detail?: string;
  info?: string;
  snippet?: string;
}

function filter(label: string, info: string, parameters = "", fields = ""): Word {
  return { label, info, detail: parameters && `: ${parameters}`, snippet: fields ? `${label}: ${fields}` : label };
}

/** The built-in filters. */
export const FILTERS: readonly Word[] = [
  filter("upper", "The text in capitals"),
  filter("lower", "The text in small letters"),
  filter("trim", "The text without white space at its ends"),
  filter("capitalize", "A capital first, and small letters after it"),
  filter("title", "A capital at the start of each word"),
  filter("length", "The number of characters, items or keys"),
  filter("first", "The first item or character"),
  filter("last", "The last item or character"),
  filter("reverse", "A list or a text, back to front"),
  filter("join", "A list's items as one text", "separator", '"#{, }"'),
  filter("default", "The fallback, if the value is missing or empty", "fallback", '"#{fallback}"'),
  filter("json", "The value as JSON; true indents it", "[pretty]"),
  filter("indent", "Indents each line after the first; true takes the first too", "width, [first]", "#{1:2}"),
  filter("lines", "The list of a text's lines"),
  filter("escape_md", "A backslash before Markdown's punctuation"),
  filter("escape_xml", "Entities for XML's punctuation, so that the text cannot close a tag"),
  filter("fence", "The text in a code fence that it cannot close", "[language]"),
  filter("replace", "Replaces every literal match", "old, new", '"#{old}", "#{new}"'),
];

function tag(label: string, detail: string, info: string, snippet: string): Word {
  return { label, detail: detail && ` ${detail}`, info, snippet };
}

/** Each snippet starts inside the opening braces, and closes them. */
export const OPENING_TAGS: readonly Word[] = [
  tag("if", "condition", "Keeps its text if the condition holds", "if #{condition} }}#{}{{ end }}"),
  tag("for", "item in items", "Repeats its text for each item", "for #{item} in #{items} }}#{}{{ end }}"),
  tag("include", '"path"', "Renders a partial", 'include "#{}" }}'),
  tag("section", '"name"', "Lays its text out to suit the model", 'section "#{task}" }}#{}{{ endsection }}'),
  tag("role", '"system"', "Starts a message", 'role "#{system}" }}#{}'),
  tag("messages", "history", "Splices in a list of earlier messages", "messages #{history} }}#{}"),
  tag("raw", "", "Keeps braces as text", "raw }}#{}{{ endraw }}"),
];

const ELSE = tag("else", "", "The text for when nothing above applies", "else }}");
const END = tag("end", "", "Closes the block", "end }}");

/** The tags that continue or close each block. */
export const CLOSING_TAGS: Readonly<Record<string, readonly Word[]>> = {
  if: [END, ELSE, tag("elif", "condition", "Tries another condition", "elif #{condition} }}#{}")],
  for: [END, ELSE],
  section: [tag("endsection", "", "Closes the section", "endsection }}")],
  raw: [tag("endraw", "", "Ends the raw text", "endraw }}")],
};

export const LOOP_KEYS: readonly Word[] = [
  { label: "index", info: "The turn, from 1" },
  { label: "index0", info: "The turn, from 0" },
  { label: "first", info: "True in the first turn" },
  { label: "last", info: "True in the last turn" },
  { label: "length", info: "The number of turns" },
];

export const LLM_KEYS = ["provider", "model", "family", "capabilities"];
export const ROLES = ["system", "user", "assistant"];
export const SECTIONS = ["task", "examples", "system_framing", "tools", "output_format"];
export const FREE_TEXT: Word = { label: "$ARGUMENTS", info: "The free text, and each value that no name claims" };
