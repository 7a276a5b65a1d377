#!/usr/bin/env node
// Node takes longer to link and compile the CLI than cuecard takes to render. So the everyday commands have a bundle of their
// own, with its bytecode. The others, whose libraries run to megabytes, are split and loaded on demand.

/** The build defines these. The bundle's name holds a hash of its text, so no other build's bytecode can be taken for it. */
declare const QUICK_COMMANDS: readonly string[];
declare const QUICK_BUNDLE: string;

const { existsSync, readFileSync }: typeof import("node:fs") = require("node:fs");
const { Script }: typeof import("node:vm") = require("node:vm");

// A script that is run from bytecode cannot `import()`, as these flags do: the user's filters, an adapter, the tokenizer.
const importsModule = process.argv.some((word) => /^--(?:filters|to|format|budget)(?:=|$)/.test(word));

if (QUICK_COMMANDS.includes(process.argv[2] ?? "") && !importsModule) {
  const filename = `${__dirname}/${QUICK_BUNDLE}`;
  // Bytecode fits only the Node that built it. Any other compiles the text.
  const bytecode = `${filename}.${process.version}-${process.platform}-${process.arch}.bin`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext()(require);
} else {
  void import("./chunks/main.js" as string);
}
