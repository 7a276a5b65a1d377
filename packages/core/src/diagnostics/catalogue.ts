import type { Severity } from "./diagnostic.ts";

/** Every code that a package raises. The reference page is generated from these. */
export type Catalogue = Readonly<Record<string, CatalogueEntry>>;

interface CatalogueEntry {
  readonly severity: Severity;
  readonly meaning: string;
  /** A lint rule, which `rules` in the configuration can turn off as it can any warning. */
  readonly isRule?: true;
}

export const CATALOGUE = {
  argument_duplicate: { severity: "warning", meaning: "A key was passed twice, and only one of its values is used." },
  argument_hint_invalid: {
    isRule: true,
    severity: "warning",
    meaning: "YAML reads an `argument-hint` as a list or the like, so some agents skip the file.",
  },
  argument_invalid: {
    severity: "error",
    meaning: "A value does not fit its declared type or choices, cannot be printed, or is the wrong kind for its use.",
  },
  argument_missing: { severity: "error", meaning: "The template needs a value that was not passed, or that is null." },
  argument_shadows_llm: { severity: "warning", meaning: "A value named `llm` hides the model that was chosen." },
  argument_undeclared: {
    isRule: true,
    severity: "warning",
    meaning: "A template that declares arguments uses a name that it does not declare.",
  },
  argument_unfilled: {
    severity: "warning",
    meaning:
      "A placeholder stays as it is written (`agent`), or a missing value prints as its name or as nothing (`harn`).",
  },
  argument_unguarded: {
    isRule: true,
    severity: "error",
    meaning: "An optional argument is printed with no guard or default.",
  },
  argument_unused: { severity: "warning", meaning: "A value was passed that nothing in the template reads." },
  assignment_lost: {
    isRule: true,
    severity: "warning",
    meaning: "A `set` in a loop changes a name that is read after the loop, where the change is gone.",
  },
  block_mismatched: { severity: "error", meaning: "A block is closed or continued by a tag of another kind." },
  block_stray: { severity: "error", meaning: "An `elif`, `else` or closing tag belongs to no open block." },
  block_unclosed: { severity: "error", meaning: "A block, such as an `if` or a `for`, is never closed." },
  budget_cut: {
    severity: "warning",
    meaning: "A budget dropped a part of the prompt, and only its text was asked for.",
  },
  budget_exceeded: { severity: "error", meaning: "A prompt is larger than its budget, even with every cut made." },
  cache_misplaced: { severity: "warning", meaning: "A `cache` tag has nothing before it, so it marks nothing." },
  capabilities_overused: {
    isRule: true,
    severity: "warning",
    meaning: "A template has more than three conditions on `llm.capabilities`.",
  },
  character_invisible: {
    isRule: true,
    severity: "warning",
    meaning: "A file holds invisible or direction-changing characters.",
  },
  comment_unclosed: { severity: "error", meaning: "A comment has no `#}}`." },
  comparison_mixed: {
    severity: "warning",
    meaning: "Text that reads as a number or a boolean is compared with one, or two such texts are ordered as text.",
  },
  choice_unknown: {
    isRule: true,
    severity: "warning",
    meaning: "A value is compared with a text that is none of its declared choices.",
  },
  condition_always_true: {
    severity: "warning",
    meaning: 'A condition tests a text such as "false", "no" or "0", which counts as true.',
  },
  condition_names_model: {
    isRule: true,
    severity: "warning",
    meaning: "A condition compares `llm.provider`, `llm.model` or `llm.family` with a literal.",
  },
  config_invalid: {
    severity: "error",
    meaning:
      "A configuration file has an unknown key or a value of the wrong kind, or exists as both `.yaml` and `.yml`.",
  },
  construct_unsupported: {
    severity: "error",
    meaning: "A Jinja or Dotprompt file uses something of its own engine that cuecard does not have.",
  },
  declaration_invalid: { severity: "error", meaning: "A declaration under `arguments` is malformed." },
  declaration_unused: { isRule: true, severity: "warning", meaning: "An argument is declared, but nothing reads it." },
  diagnostics_omitted: {
    severity: "warning",
    meaning: "More problems were found than are kept. This counts the rest.",
  },
  dollar_replaced: {
    isRule: true,
    severity: "warning",
    meaning: "An agent will replace a price, an awk field or the like by an argument.",
  },
  expression_invalid: { severity: "error", meaning: "What a tag holds is not a valid expression." },
  file_encoding: { severity: "error", meaning: "A file is neither UTF-8 nor UTF-16 with a byte-order mark." },
  field_undeclared: {
    isRule: true,
    severity: "error",
    meaning: "A template reads a field, or loops over a value, that an argument's declared shape does not allow for.",
  },
  file_forbidden: {
    severity: "error",
    meaning: "The read policy refuses a file: it is outside the root or a likely secret.",
  },
  file_unreadable: {
    severity: "error",
    meaning: "A file is absent, is a folder or a broken link, or may not be read.",
  },
  filter_arguments: { severity: "error", meaning: "A filter has too few or too many arguments." },
  filter_failed: { severity: "error", meaning: "A filter cannot work on the value that it was given." },
  filter_unknown: { isRule: true, severity: "error", meaning: "No filter has this name." },
  folder_unreadable: {
    severity: "error",
    meaning: "The templates folder is absent, is not a folder, or may not be read.",
  },
  front_matter_duplicate: { severity: "warning", meaning: "A front-matter key stands twice. The last one wins." },
  front_matter_foreign: {
    severity: "warning",
    meaning: "A `rich` file has Dotprompt's front matter, which is not applied.",
  },
  front_matter_invalid: {
    severity: "error",
    meaning: "A front-matter key that cuecard acts on has a malformed value.",
  },
  front_matter_lenient: {
    isRule: true,
    severity: "warning",
    meaning: "Front matter is not strict YAML, and was read key by key.",
  },
  front_matter_misspelt: {
    severity: "warning",
    meaning: "A front-matter key is one slip away from one of cuecard's, and is not read.",
  },
  front_matter_tag: {
    isRule: true,
    severity: "warning",
    meaning: "A setting, a schema or a tool holds an argument's tag, which is not filled in there.",
  },
  front_matter_unclosed: { severity: "warning", meaning: "Front matter never closes, so the whole file is body." },
  include_ambiguous: { severity: "error", meaning: "Several subfolders hold a Dotprompt partial of one name." },
  include_cycle: { isRule: true, severity: "error", meaning: "A file includes itself, directly or through others." },
  include_missing: { isRule: true, severity: "error", meaning: "An included file does not exist, or was not loaded." },
  limit_exceeded: {
    severity: "error",
    meaning: "A limit was passed. The help names the option that raises it, if there is one.",
  },
  logic_foreign: {
    isRule: true,
    severity: "warning",
    meaning:
      "Another engine's logic, such as `{% if %}`, would be printed as text; or a `plain` file holds `rich` logic.",
  },
  marker_ignored: {
    severity: "warning",
    meaning: "An include, a reference or `$ARGUMENTS[N]` stands in a syntax that does not read it.",
  },
  media_invalid: {
    severity: "error",
    meaning: "The value of a `media` tag is not a URL, bytes or `{ data, mediaType }`, or nothing gives its type.",
  },
  message_not_text: {
    severity: "error",
    meaning:
      "Text was asked for, but a message holds media, a tool call or another part that only a request can carry.",
  },
  messages_invalid: {
    severity: "error",
    meaning: "Chat history is not a list of messages, or holds a system message.",
  },
  model_invalid: { severity: "error", meaning: "A model id is not of the form `provider:model`." },
  option_invalid: {
    severity: "error",
    meaning: "The library was called with an argument or option of the wrong kind.",
  },
  output_conflict: {
    severity: "error",
    meaning: "A section's schema differs from the front matter's `output.schema`.",
  },
  output_unwritable: { severity: "error", meaning: "A file, or standard output, could not be written." },
  reference_invalid: { severity: "error", meaning: "A `>>>` line holds a tag, or remote text names something local." },
  reference_unknown: {
    isRule: true,
    severity: "error",
    meaning: "A `${public.…}` names no value, or one that cannot be printed.",
  },
  reference_unresolved: { severity: "error", meaning: "A reference was rendered without having been loaded." },
  role_invalid: { severity: "error", meaning: "A role is unknown, or a `role` or `messages` tag stands in a section." },
  section_argument_unknown: { severity: "warning", meaning: "A section was given an argument that it does not read." },
  schema_unknown: { severity: "warning", meaning: "A Dotprompt file names a schema that `schemas` does not hold." },
  setting_invalid: {
    severity: "warning",
    meaning:
      "A setting, `output` or `tools` in the front matter is malformed. If a request would be wrong, `request` fails.",
  },
  skill_description_invalid: {
    isRule: true,
    severity: "warning",
    meaning: "A skill's description is absent, too long or not text.",
  },
  skill_name_invalid: {
    isRule: true,
    severity: "warning",
    meaning: "A skill's name is absent, outside the Agent Skills standard, or not its folder's.",
  },
  style_unknown: { severity: "warning", meaning: "No output style has this name, so none is used." },
  style_unreadable: { severity: "warning", meaning: "A style's file cannot be read, and is passed over." },
  tag_empty: { severity: "error", meaning: "A tag holds nothing." },
  tag_foreign: { severity: "error", meaning: "A tag is spelled as in another template language." },
  tag_invalid: { severity: "error", meaning: "A tag lacks a part, or has words that do not belong in it." },
  tag_unclosed: { severity: "error", meaning: "A `{{` has no `}}`." },
  template_duplicate: { severity: "error", meaning: "Two templates in a set have one name." },
  template_unknown: { severity: "error", meaning: "No template has this name." },
  templates_missing: {
    severity: "error",
    meaning: "No templates folder was named, and no default one holds a template.",
  },
  url_forbidden: { severity: "error", meaning: "A URL, or a redirect from it, names a host that was not allowed." },
  url_unreadable: {
    severity: "error",
    meaning: "A URL could not be read: the server failed, refused or took too long.",
  },
  yaml_invalid: { severity: "error", meaning: "A YAML or JSON text cannot be read." },
  yaml_text_dropped: {
    severity: "warning",
    meaning: "YAML reads part of an unquoted value as a comment or an anchor, and drops it.",
  },
} as const satisfies Catalogue;
