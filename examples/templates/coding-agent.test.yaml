- name: edits, with files and earlier turns
  model: anthropic:claude-sonnet-5-5
  arguments:
    task: Make parseRows accept CRLF line ends.
    repo:
      name: ledger
      language: TypeScript
      test: npm test
      conventions: [Keep amounts in whole cents.]
    tools: &tools
      - { name: shell, description: Run a command in the repository }
    files:
      - { path: src/rows.ts, text: "export function parseRows() {}" }
      - { path: test/export.csv, text: "2026-01-05,rent,120000", readonly: true }
    history:
      - { role: user, content: Why is the last column lost? }
      - { role: assistant, content: The last cell keeps its CR. }
  contains: ["<task>", "test/export.csv (do not edit)"]

- name: plans, in a repository with no conventions
  model: openai:gpt-5
  arguments:
    task: Plan how to read semicolons too.
    mode: plan
    repo: { name: ledger, language: TypeScript }
    tools: *tools
  contains: [Change nothing., Follow the style of the code]
  excludes: [smallest change]
