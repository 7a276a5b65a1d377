import type { CommandEntry } from "../command.ts";

/** Every command, in the order of the help. Only the one that runs is loaded. */
export const COMMANDS: readonly CommandEntry[] = [
  { name: "init", summary: "write a starter cuecard.yaml and templates/", load: () => import("./init.ts") },
  { name: "list", summary: "list the templates", load: () => import("./list.ts") },
  { name: "show", summary: "show one template with its arguments", load: () => import("./show.ts") },
  { name: "render", summary: "fill in a template and print the prompt", load: () => import("./render.ts") },
  { name: "explain", summary: "show where each part of a prompt came from", load: () => import("./explain.ts") },
  {
    name: "check",
    summary: "find mistakes in templates, with no values and no model",
    load: () => import("./check.ts"),
  },
  { name: "test", summary: "run the cases in *.test.yaml against their snapshots", load: () => import("./test.ts") },
  {
    name: "diff",
    summary: "show what has changed in each prompt since a git revision",
    load: () => import("./diff.ts"),
  },
  {
    name: "generate",
    summary: "write typed TypeScript functions for the templates",
    load: () => import("./generate.ts"),
  },
  {
    name: "run",
    summary: "send a prompt to a model: once, for each file, or as a conversation",
    load: () => import("./run.ts"),
  },
  {
    name: "export",
    summary: "write the templates as skills and commands for coding agents",
    load: () => import("./export.ts"),
  },
  {
    name: "mcp",
    summary: "serve the templates as MCP prompts over stdio",
    reservesStdout: true,
    load: () => import("./mcp.ts"),
  },
  {
    name: "lsp",
    summary: "serve an editor as a language server over stdio",
    reservesStdout: true,
    load: () => import("./lsp.ts"),
  },
  { name: "styles", summary: "list the output styles", load: () => import("./styles.ts") },
  { name: "playground", summary: "serve the playground page on this machine", load: () => import("./playground.ts") },
];
