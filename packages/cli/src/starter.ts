// What `cuecard init` writes.

export const TRY_STARTER = 'cuecard render bugfix test=parses_crlf file=src/parse.ts "only on CI"';

export function starterConfig(folder: string): string {
  const isPlainYaml = /^(?!(?:null|-)$)[\w./-]+$/i.test(folder);
  return `# This file marks the root of the project. Paths in it start here.
templates: ${isPlainYaml ? folder : JSON.stringify(folder)}

# recursive: true      # read subfolders too, and name their templates by path: git/commit
# maxTemplates: 200    # the default is 64
# syntax: plain        # for files whose name and folder do not say: plain, agent, rich, harn, dotprompt or jinja
`;
}

export const STARTER_TEMPLATES: Readonly<Record<string, string>> = {
  "bugfix.md": `---
description: Fix a failing test
arguments:
  test: The failing test
  file: Where to start looking
---
The test {{test}} fails. Find the cause, starting in {{file}}, and fix it without weakening the test.

$ARGUMENTS
`,
  "review.md": `---
description: Review a change
arguments:
  input: The diff, usually piped in
---
Review this change. List its bugs, the most serious first, each with its place and a fix.

<diff>
{{input}}
</diff>

$ARGUMENTS
`,
};
