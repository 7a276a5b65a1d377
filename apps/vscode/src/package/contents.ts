// The files that describe the extension to VS Code.

import workspace from "../../package.json" with { type: "json" };
import { LANGUAGES, type Language } from "../languages.ts";
import { grammarOf, SCOPES } from "./grammars.ts";

const TRAITS: Readonly<Record<Language, { title: string; comment: [string, string]; extensions: string[] }>> = {
  cuecard: { title: "cuecard", comment: ["{{#", "#}}"], extensions: [".prompt"] },
  "cuecard-dotprompt": { title: "Dotprompt (cuecard)", comment: ["{{!--", "--}}"], extensions: [] },
  "cuecard-jinja": { title: "Jinja (cuecard)", comment: ["{#", "#}"], extensions: [] },
};

const PROSE_SETTINGS = {
  "editor.wordWrap": "on",
  "editor.wordBasedSuggestions": "off",
  "editor.tabSize": 2,
  "editor.insertSpaces": true,
  // An include's path is a string.
  "editor.quickSuggestions": { other: "on", strings: "on", comments: "off" },
  "editor.unicodeHighlight.ambiguousCharacters": false,
};

const command = "cuecard.preview";

export const MANIFEST = {
  name: "cuecard",
  publisher: "cuecard",
  displayName: "cuecard",
  version: workspace.version,
  description: workspace.description,
  license: workspace.license,
  categories: ["Programming Languages", "Linters"],
  // The first release whose Node is as new as cuecard needs.
  engines: { vscode: "^1.101.0" },
  main: "./extension.js",
  extensionKind: ["workspace"],
  // A template can have any extension's language. The server starts only with the first file that may be one.
  activationEvents: ["onStartupFinished"],
  capabilities: {
    // Nothing of a project is run, and no setting names a program.
    untrustedWorkspaces: { supported: true },
    virtualWorkspaces: { supported: "limited", description: "Files that are not on a disk get only colours." },
  },
  contributes: {
    languages: LANGUAGES.map((id) => ({
      id,
      aliases: [TRAITS[id].title],
      extensions: TRAITS[id].extensions,
      configuration: `./languages/${id}.json`,
      icon: { light: "./icon.svg", dark: "./icon.svg" },
    })),
    grammars: LANGUAGES.map((language) => ({
      language,
      scopeName: grammarOf(language).scopeName,
      path: `./grammars/${language}.json`,
      embeddedLanguages: { [SCOPES.frontMatter]: "yaml" },
    })),
    // The server's colours replace the grammar's, and should look the same. A Markdown template has only those.
    semanticTokenScopes: [...LANGUAGES, "markdown"].map((language) => ({
      language,
      scopes: { operator: [SCOPES.delimiter], variable: [SCOPES.name], macro: [SCOPES.marker] },
    })),
    configurationDefaults: Object.fromEntries(LANGUAGES.map((id) => [`[${id}]`, PROSE_SETTINGS])),
    commands: [{ command, category: "cuecard", title: "Preview Prompt", icon: "$(eye)" }],
    menus: { "editor/title": [{ command, when: "resourcePath in cuecard.templates", group: "navigation" }] },
    keybindings: [{ command, key: "ctrl+k v", mac: "cmd+k v", when: "editorTextFocus && editorLangId =~ /^cuecard/" }],
  },
};

function configurationOf(language: Language): object {
  const pairs = ["{}", "[]", "()", '""'].map(([open, close]) => ({ open, close }));
  return {
    comments: { blockComment: TRAITS[language].comment },
    brackets: pairs.slice(0, 3).map(({ open, close }) => [open, close]),
    // Prose has brackets that never close, as in `1)`.
    colorizedBracketPairs: [],
    // VS Code cannot type over a `%}` that it has added. Completion closes such a tag.
    autoClosingPairs: pairs.filter(({ open }) => open !== "{" || language !== "cuecard-jinja"),
    autoCloseBefore: '}])>".,:; \n\t',
    surroundingPairs: [...pairs, ...["'", "`"].map((quote) => ({ open: quote, close: quote }))],
  };
}

/** JSON, by its path in the extension. */
export const DESCRIPTIONS: Readonly<Record<string, object>> = Object.fromEntries([
  ["package.json", MANIFEST],
  ...LANGUAGES.flatMap((language) => [
    [`grammars/${language}.json`, grammarOf(language)],
    [`languages/${language}.json`, configurationOf(language)],
  ]),
]);
