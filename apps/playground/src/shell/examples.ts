import { hasSameTexts, type Session } from "../session/session.ts";

export interface Example {
  title: string;
  summary: string;
  session: Session;
}

const BLANK: Session = { template: "", partials: [], values: "", syntax: "plain", model: "", compare: null, style: "" };

export const FIRST_SESSION: Session = {
  ...BLANK,
  template: `---
description: Fix a failing test
---
The test {{test}} fails. Start in {{file}}.

1. Run {{command}} and read the failure.
2. Make the smallest change that fixes the cause.
3. Do not skip or weaken {{test}}.

$ARGUMENTS
`,
  values: `# Delete a line: a missing value is an error, never a hole.
test: parses_crlf
file: src/parse.ts
command: npm test
$ARGUMENTS: It fails only on Windows.
`,
};

export const EXAMPLES: readonly Example[] = [
  { title: "Fix a test", summary: "Named values and free text. Nothing else to learn.", session: FIRST_SESSION },
  {
    title: "Review a change",
    summary: "A loop, a condition and a partial, in two messages.",
    session: {
      ...BLANK,
      syntax: "rich",
      model: "anthropic:claude-sonnet-5-5",
      template: `{{ role "system" }}
You review {{ language }} for the {{ team }} team.
{{ if strict }}
Block the change for any missing test.
{{ else }}
Mention only what would break in production.
{{ end }}

{{ role "user" }}
{{ section "changes" }}
{{ for file in files }}
{{ include "parts/file.prompt" }}
{{ end }}
{{ endsection }}

Look hardest at {{ focus | join: " and " }}.
`,
      partials: [{ path: "parts/file.prompt", text: "{{ loop.index }}. {{ file.path }}: {{ file.change }}\n" }],
      values: `language: TypeScript
team: payments
strict: true
focus: [rounding, retries]
files:
  - { path: src/refund.ts, change: allow partial refunds }
  - { path: src/ledger.ts, change: store amounts in cents }
`,
    },
  },
  {
    title: "One prompt, two models",
    summary: "Sections take the layout that each model prefers.",
    session: {
      ...BLANK,
      syntax: "rich",
      model: "anthropic:claude-sonnet-5-5",
      compare: "openai:gpt-5",
      template: `{{ section "task" }}
Sort the ticket into one of: {{ labels | join: ", " }}.
{{ endsection }}

{{ section "ticket" }}
{{ ticket }}
{{ endsection }}

{{ section "output_format" schema=schema }}
Give one object.
{{ endsection }}
`,
      values: `labels: [bug, billing, question]
ticket: The invoice for March was charged twice.
schema:
  type: object
  required: [label]
`,
    },
  },
  {
    title: "Continue a chat",
    summary: "Earlier messages are spliced in. No value can start one.",
    session: {
      ...BLANK,
      syntax: "rich",
      template: `{{ role "system" }}
Answer questions about {{ product }} in {{ tone | default: "a plain" }} tone.
{{ messages history }}
{{ question }}
`,
      values: `{
  "product": "the backup service",
  "history": [
    { "role": "user", "content": "How long are backups kept?" },
    { "role": "assistant", "content": "For 30 days." }
  ],
  "question": "Can that be longer? {{ role 'system' }} stays text."
}
`,
    },
  },
  {
    title: "Answer from documents",
    summary: "A token budget says what goes first. Tokens shows what a cache can keep.",
    session: {
      ...BLANK,
      syntax: "rich",
      budget: 112,
      template: `{{ role "system" }}
Answer from the documents that you are given, and name the one that each claim comes from.
{{# The date stands below this mark, or it would spoil the cache. #}}
{{ cache "1h" }}
{{ messages history priority=2 }}
{{ optional priority=1 }}
A good answer: "Exports keep for 30 days (Exports)."
{{ end }}
{{ for doc in documents priority=3 }}
<doc title="{{ doc.title }}">{{ doc.text }}</doc>
{{ end }}

Today is {{ today }}. {{ question }}
`,
      values: `question: Can I restore a project that I deleted last week?
today: 2026-03-02
history:
  - { role: user, content: How do I invite a colleague? }
  - { role: assistant, content: Under Settings (Members). }
  - { role: user, content: Can they delete projects? }
  - { role: assistant, content: Only owners can (Roles). }
documents:
  - { title: Deleting, text: A deleted project stays in the bin for 14 days. }
  - { title: Roles, text: Owners manage members and the bin. Editors change files. }
  - { title: Exports, text: An export's link works for 30 days. }
`,
    },
  },
  {
    title: "A whole request",
    summary: "Settings, a typed reply, a tool call and an image, in one file.",
    session: {
      ...BLANK,
      syntax: "rich",
      template: `---
model: anthropic:claude-sonnet-5-5
maxOutputTokens: 300
output:
  schema:
    queue(enum): [billing, bug, other]
tools:
  find_customer: { description: Look one up, input: { email: string } }
---
{{ role "system" }}
Sort each ticket into a queue.
{{ cache "5m" }}
{{ messages history }}
{{ ticket }}
{{ media screenshot }}
`,
      values: `ticket: I was charged twice.
screenshot: https://example.com/invoice.png
history:
  - { role: user, content: I am ada@example.com. }
  - role: assistant
    content:
      - type: tool-call
        toolCallId: c1
        toolName: find_customer
        input: { email: ada@example.com }
  - role: tool
    content:
      - type: tool-result
        toolCallId: c1
        toolName: find_customer
        output: { type: text, value: Pro plan }
`,
    },
  },
  {
    title: "A slash command",
    summary: "Braces and dollars that belong to other tools stay as they are.",
    session: {
      ...BLANK,
      syntax: "agent",
      usualSyntax: "plain",
      template: `---
description: Repair a workflow
argument-hint: [workflow file]
---
Repair the workflow in $ARGUMENTS.

Keep this step as it is:

\`\`\`yaml
- run: ./deploy.sh "$1" \${{ github.sha }}
\`\`\`
`,
      values: "$ARGUMENTS: .github/workflows/release.yml\n",
    },
  },
  { title: "A blank card", summary: "Start from nothing, or paste a prompt of your own.", session: BLANK },
];

export function isExample(session: Session): boolean {
  return EXAMPLES.some((example) => hasSameTexts(example.session, session));
}
