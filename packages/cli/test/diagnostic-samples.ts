// By code: a shell line, the files beside it (`t.md` is always there), and what the model's server does.

import { callsTools } from "./run-support.ts";

export const WITHOUT_SAMPLE = {
  internal_error: "Only a bug gives it, and a known bug is fixed.",
  mcp_unsupported: "Only an MCP client is shown it. The server's tests cover it.",
  output_undeclared: "Only a program calls `parseReply`. The adapters' tests cover it.",
  reply_invalid: "Only a program calls `parseReply`. The adapters' tests cover it.",
  tool_unused: "Only a program gives an adapter tools. The adapters' tests cover it.",
  tool_duplicate: "Only a program can add a tool. The runner's tests cover it.",
  tool_schema_invalid: "Only a program can add a tool. The runner's tests cover it.",
};

const RUN = "cuecard run t.md --model compatible:m";

const sample = (line, files = {}) => ({ line, files });
const rows = (text, words = "") =>
  sample(`cuecard render t.prompt --each r.csv ${words}`.trim(), {
    "t.prompt": 'Greet {{ name }} in {{ language | default: "English" }}.',
    "r.csv": text,
  });
const exported = (text, files = {}, line = "cuecard export --to claude") =>
  sample(line, { "templates/t.prompt": text, ...files });
const afterExport = (change) =>
  exported(
    "Hello",
    { "templates/u.md": "Bye" },
    `cuecard export --to claude -q; ${change}; cuecard export --to claude`,
  );
const tested = (cases, line = "cuecard test", files = {}) =>
  sample(line, {
    "templates/t.prompt": "Hello{{ if loud }}!{{ end }}",
    "templates/t.test.yaml": cases,
    ...files,
  });
const afterUpdate = (change) => tested("- name: usual", `cuecard test -u -q; ${change}; cuecard test >&2`);
const COMMIT = "git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm t";
const afterCommit = (line, text = "Hello") => sample(`${COMMIT}; ${line}`, { "templates/t.prompt": text });
const answered = (response, line = RUN, files = {}) => ({ line, files, server: ({ model }) => model.on({}, response) });
const failed = (status, message, more = {}) => answered({ error: { message }, status, ...more });
const typed = (command, files = {}) => answered({ content: "Hello." }, `echo '${command}' | ${RUN} -i`, files);
const calling = (call, line = RUN) => ({
  line,
  files: { ".env": "A=1" },
  server: ({ model }) => callsTools(model, call),
});
const served = (listener, line = RUN) => ({ line, server: ({ serve }) => serve(listener) });

function streaming(_request, response) {
  response.setHeader("content-type", "text/event-stream");
  response.end(`data: ${JSON.stringify({ choices: [{ delta: { content: "So far" } }] })}\n\n`);
}

const EACH_FILE = "cuecard run r.md --model compatible:m --files t.md";
const READS_FILE = { "r.md": "Review {{file_content}}" };

const MODELS = { anthropic: "anthropic:claude-sonnet-4-5", gemini: "google:gemini-3-pro", openai: "openai:gpt-5" };
const adapted = (to, body, keys = "maxOutputTokens: 9", words = `--model ${MODELS[to]}`) =>
  sample(`cuecard render t.prompt --to ${to} ${words}`.trim(), { "t.prompt": `---\n${keys}\n---\n${body}` });
const PREFILL = 'Hi{{ role "assistant" }}{{ "Well, " }}';

const ADAPTER_SAMPLES = {
  api_unfit: adapted("openai", "Hi", "model: openai:gpt-5-pro", ""),
  cache_dropped: adapted("gemini", 'Hi{{ cache "5m" }}'),
  cache_misordered: adapted("anthropic", 'A{{ cache "5m" }}B{{ cache "1h" }}'),
  cache_shortened: adapted("openai", 'Hi{{ cache "1h" }}', "model: openai:gpt-5.6", ""),
  history_foreign: adapted(
    "gemini",
    "{{ messages old }}Hi",
    "arguments:\n  old: { default: [{ role: tool, content: Done }] }",
  ),
  media_unsupported: adapted("anthropic", '{{ media "data:audio/wav;base64,AAAA" }}'),
  media_untyped: adapted("gemini", '{{ media "https://example.com/1" }}'),
  message_unsupported: adapted("anthropic", '{{ role "system" }}Hi'),
  model_foreign: adapted("openai", "Hi", "model: anthropic:m", ""),
  model_unset: adapted("openai", "Hi", "seed: 1", ""),
  prefill_ignored: adapted("openai", PREFILL),
  prefill_trimmed: adapted("anthropic", PREFILL),
  prefill_unsupported: adapted("anthropic", PREFILL, "maxOutputTokens: 9\nmodel: anthropic:claude-opus-4-6", ""),
  provider_option_misspelt: adapted("openai", "Hi", "providerOptions: { openai: { reasoningEffort: low } }"),
  schema_unenforced: adapted("gemini", "Hi", "output: { schema: { type: string, pattern: ^a } }"),
  schema_unsupported: adapted("openai", "Hi", "output: { schema: string }"),
  setting_assumed: adapted("anthropic", "Hi", "version: 1"),
  setting_dropped: adapted("openai", "Hi", "topK: 4"),
  setting_unsupported: adapted("gemini", "Hi", "temperature: 3"),
  surrogate_replaced: adapted("gemini", "{{ a }}", 'arguments:\n  a: { default: "\\ud83d" }'),
  system_demoted: adapted("gemini", 'Hi{{ role "system" }}Be brief.'),
  tool_undefined: adapted("openai", "Hi", "tools: [find]"),
  tool_unsupported: adapted("openai", "Hi", "tools: { look up: { description: Finds } }"),
};

export const SAMPLES = {
  git_failed: afterCommit("echo '[broken' > .git/config; cuecard diff"),
  repository_missing: sample("cuecard diff", { "templates/t.md": "Hello" }),
  revision_broken: afterCommit("echo Hello > templates/t.prompt; cuecard diff", "Hello{{ end }}"),
  revision_unknown: afterCommit("cuecard diff nowhere"),
  test_skipped: afterCommit("echo Bye > templates/t.prompt; echo '- {}' > templates/t.test.yaml; cuecard diff"),
  argument_ambiguous: sample("cuecard render t.md the timeout=30 is low", { "t.md": "Fix: $ARGUMENTS" }),
  batch_dropped: sample("cuecard render t.md --each r.csv --format openai-batch --model openai:m", {
    "t.md": "---\ntools: [search]\n---\nHi {{name}}",
    "r.csv": "name\nAda",
  }),
  batch_too_large: sample(
    "seq 0 50001 | cuecard render t.md --each - --format openai-batch --model openai:m >/dev/null",
    { "t.md": "{{0}}" },
  ),
  branch_unreached: tested("- name: usual", "cuecard test -u --coverage --strict"),
  check_empty: sample("mkdir empty; cuecard check empty >&2"),
  check_failed: sample("cuecard check t.md >&2", { "t.md": "Fix {{file" }),
  column_duplicate: rows("name,name\nAda,Bo"),
  column_missing: rows("name,language,label\nAda,French,a", "--keep lable"),
  column_misspelt: rows("name,langauge\nAda,French"),
  column_overridden: rows("name,language\nAda,French", "language=Dutch"),
  export_collision: exported("Hello", { "templates/a-b.md": "A", "templates/a_b.md": "B" }),
  export_differs: exported('{{ role "system" }}Be brief.{{ role "user" }}Hello'),
  export_dropped: exported("---\narguments:\n  idle: Unused\n---\nHello"),
  export_edited: afterExport("echo More >> .claude/skills/t/SKILL.md"),
  export_foreign: exported("Hello", { ".claude/skills/t/SKILL.md": "Mine" }),
  export_inexpressible: exported("Run !{ls}", {}, "cuecard export --to gemini"),
  export_leftover: afterExport("echo More >> .claude/skills/t/SKILL.md; rm templates/t.prompt"),
  export_link_broken: exported("See [the guide](../guide.md).", { "guide.md": "Be kind" }),
  export_logic: exported("Hello{{ if loud }}!{{ end }}"),
  export_misplaced: sample("cuecard export --dir .claude/skills --to claude", { ".claude/skills/t/SKILL.md": "Hello" }),
  export_name: exported("---\nname: '!!!'\n---\nHello"),
  export_renamed: exported("---\nname: обзор-pr\n---\nHello"),
  export_stale: exported("Hello", {}, "cuecard export --to claude --check"),
  export_unenforced: exported("---\narguments:\n  tone: { choices: [dry, warm] }\n---\nBe {{ tone }}."),
  generated_foreign: exported("Hello", { "prompts.ts": "// Mine" }, "cuecard generate -o prompts.ts"),
  generated_stale: exported("Hello", {}, "cuecard generate -o prompts.ts --check"),
  header_missing: rows("nmae,language\nAda,French"),
  header_repeated: rows("name,language\nAda,French\nlanguage,name\nDutch,Bo"),
  header_unsure: rows("Guests, May\nid,name,language\n1,Ada,French"),
  package_unreadable: exported("Hello", { "package.json": "" }, "cuecard generate -o prompts.ts"),
  output_unwritable: sample("mkdir out; cuecard render t.md -o out"),
  // A copy with no page, so that the message is the same whether or not the page was built.
  playground_unavailable: sample('cp -R "${CLI%/*}" bare; rm -rf bare/playground; CLI=bare/cli.js; cuecard playground'),
  row_invalid: rows("name,language\nAda,French,more"),
  rows_failed: rows("name,language\nAda,French\n,Dutch"),
  rows_invalid: rows("PK\x03\x04"),
  rows_unused: rows("name,language\n"),
  snapshot_differs: afterUpdate("echo Goodbye > templates/t.prompt"),
  snapshot_invalid: afterUpdate("echo '<<<<<<< HEAD' >> $(find templates -type f -name '*.snap*')"),
  snapshot_missing: tested("- name: usual"),
  snapshot_obsolete: afterUpdate("echo '- name: other' > templates/t.test.yaml"),
  templates_missing: sample("cuecard list"),
  test_failed: tested("- name: usual\n  contains: Goodbye", "cuecard test -u"),
  test_invalid: tested("- name: usual\n  contians: Hello"),
  test_orphaned: exported("Hello", { "templates/gone.test.yaml": "- name: usual" }, "cuecard test"),
  tests_missing: exported("Hello", {}, "cuecard test"),
  filters_unusable: sample("cuecard render t.md --filters f.mjs", { "f.mjs": "export const shout = 1;" }),
  usage_invalid: sample("cuecard render t.md --stlye terse"),

  command_unknown: typed("/hlep"),
  file_unwritable: answered(
    { content: "Hello." },
    `save() { echo '/session save a' | ${RUN} -i; }; save 2>/dev/null; a=$(find . -name a.json); rm "$a"; mkdir "$a"; save`,
  ),
  files_pattern_invalid: sample(`${RUN} --files 'regex:('`),
  files_unmatched: sample(`${RUN} --files 'glob:*.rs'`),
  model_missing: sample("cuecard run t.md"),
  model_not_found: failed(404, "No such model."),
  out_dir_in_use: sample(`${RUN} --out-dir out`, { "out/.cuecard-7-0-elsewhere-a1.lock": "" }),
  prompt_cut: answered(
    { content: "Hello.", usage: { prompt_tokens: 4096, completion_tokens: 2, total_tokens: 4098 } },
    "OLLAMA_BASE_URL=$COMPATIBLE_BASE_URL cuecard run t.md --bare --model ollama:m",
    { "t.md": "Say hello. ".repeat(4000) },
  ),
  provider_address_invalid: sample(`unset COMPATIBLE_BASE_URL; ${RUN}`),
  provider_failed: served((_request, response) => response.writeHead(500, { "retry-after": "0" }).end("Down.")),
  provider_key_invalid: failed(401, "Wrong key."),
  provider_key_missing: sample("unset OPENAI_API_KEY; cuecard run t.md --model openai:m"),
  provider_rate_limited: failed(429, "Slow down.", { retryAfter: 600 }),
  provider_unknown: sample("cuecard run t.md --model opneai:m"),
  provider_unreachable: { line: RUN, server: async ({ serve }) => (await serve(() => {})).close() },
  reply_empty: answered({ content: "" }),
  reply_filtered: answered({ content: "I", finishReason: "content_filter" }),
  reply_incomplete: served(streaming),
  reply_missing: {
    line: `${RUN} --allow-write`,
    server: ({ model }) => {
      model.on({ hasToolResult: true }, { content: "" });
      model.on({}, { toolCalls: [{ name: "write_file", arguments: '{"path":"a.txt","content":"A"}' }] });
    },
  },
  reply_not_json: answered({ content: "Hello." }, "cuecard run t.prompt --model compatible:m schema.type=object", {
    "t.prompt": 'Hello{{ section "output_format" schema=schema }}{{ endsection }}',
    "cuecard.yaml": 'models: { "compatible:m": { capabilities: { structured_output_mode: native_json } } }',
  }),
  reply_stalled: served(() => {}, `${RUN} --timeout 1`),
  reply_step_limit: calling(["read_file", { path: "t.md" }], `${RUN} --max-steps 1`),
  reply_token_limit: answered({ content: "Half a", finishReason: "length" }),
  reply_unwritable: answered({ content: "Fine." }, `${EACH_FILE} --out-dir r.md`, READS_FILE),
  reply_would_overwrite: sample(`${RUN} --out-dir docs`, { "docs/project.md": "Mine" }),
  request_blank: sample("cuecard run b.md --model compatible:m --each r.jsonl -o out.jsonl", {
    "b.md": "{{word}}",
    "r.jsonl": '{"word":" "}\n',
  }),
  request_refused: failed(400, "The prompt is malformed."),
  resume_unreadable: sample(`${EACH_FILE} --out-dir out --resume`, {
    ...READS_FILE,
    "out/.cuecard-resume.jsonl": '{"format":99}\n',
  }),
  session_invalid: typed("/session save a/b"),
  session_unknown: typed("/session load review"),
  session_unwritable: typed("/session save review", { ".local": "A file" }),
  setting_ignored: sample(`${RUN} --dry-run --syntax agent`, { "t.md": "---\ntemperature: hot\n---\nHello" }),
  tool_failed: calling(["read_file", { path: "absent.txt" }]),
  tool_refused: calling(["read_file", { path: ".env" }]),
  tool_unknown: sample(RUN, { "t.md": "---\nenabledTools: read_fil\n---\nHello" }),
  ...ADAPTER_SAMPLES,
};
