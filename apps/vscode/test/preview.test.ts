// The preview's logic, against the server that the extension bundles.
import { spawn } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver-protocol/node";
import { buildExtension } from "../build.mjs";
import { Preview } from "../src/preview/preview.ts";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "cuecard-vscode-")));
const PROJECT = {
  "greet.prompt": '{{ role "system" }}\n{{ include "parts/tone.prompt" }}\n{{ role "user" }}\nHello, {{ name }}.\n',
  "greet.test.yaml": "- name: one\n  arguments: { name: <b>one</b> }\n- name: two\n  arguments: { name: two }\n",
  "parts/tone.prompt": "\ufeffBe 🙂 kind.\r\nBe brief.\r\n",
  "a@b.prompt": '{{ include "parts/tone.prompt" }} {{ topic }}',
  "../README.md": "No {{template}}",
};

function write(folder: string, files: Iterable<[string, string]>): void {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

beforeAll(async () => write(join(scratch, "extension"), await buildExtension()));
afterAll(() => rmSync(scratch, { recursive: true }));

async function previewing(file: string, root = mkdtempSync(join(scratch, "project-"))) {
  if (readdirSync(root).length === 0) write(join(root, "templates"), Object.entries(PROJECT));
  const server = spawn(process.execPath, [join(scratch, "extension/server.mjs")], { env: { HOME: scratch } });
  onTestFinished(() => void server.kill());
  const lsp = createMessageConnection(new StreamMessageReader(server.stdout), new StreamMessageWriter(server.stdin));
  lsp.listen();
  await lsp.sendRequest("initialize", { processId: null, rootUri: pathToFileURL(root).href, capabilities: {} });
  const uri = (name: string) => pathToFileURL(join(root, "templates", name)).href;
  const [drawn, asked] = [[], []];
  const preview = new Preview(
    (method, params) => {
      asked.push(method);
      return lsp.sendRequest(method, params);
    },
    (view) => drawn.push(view),
  );
  await preview.open(uri(file));
  const pieces = () => preview.view.messages.flatMap((message) => message.pieces);
  const placeOf = (target: number, offset = 0) => {
    const { uri, range } = preview.locate(preview.view.id, target, offset);
    return `${basename(uri)} ${range.start.line}:${range.start.character}-${range.end.line}:${range.end.character}`;
  };
  return {
    preview,
    lsp,
    uri,
    drawn,
    asked,
    pieces,
    placeOf,
    text: () => preview.view.messages.map(({ role, pieces }) => `${role}: ${pieces.map(({ text }) => text).join("")}`),
    click: (word: string) => {
      const { target, text } = pieces().find(({ text }) => text.includes(word));
      return placeOf(target, text.indexOf(word));
    },
    type: async (target: string, text: string) => {
      const textDocument = { uri: target, languageId: "cuecard", version: 1, text };
      await lsp.sendNotification("textDocument/didOpen", { textDocument });
      await preview.update();
    },
  };
}

test("renders the first case, and then the chosen one as a partial is typed in", async () => {
  const { preview, text, type, uri } = await previewing("greet.prompt");
  expect(preview.view).toMatchObject({ title: "greet.prompt", choices: ["one", "two", "No test case"], chosen: 0 });
  expect(text()).toEqual(["system: Be 🙂 kind.\nBe brief.", "user: Hello, <b>one</b>."]);
  await preview.choose(preview.view.id, 1);
  await type(uri("parts/tone.prompt"), "Unsaved");
  expect(text()).toEqual(["system: Unsaved", "user: Hello, two."]);
});

test("a click leads to the character, to a value's tag, or to the case", async () => {
  const { preview, click, placeOf } = await previewing("greet.prompt");
  expect(click("kind")).toBe("tone.prompt 0:6-0:6");
  expect(click("brief")).toBe("tone.prompt 1:3-1:3");
  expect(click("one</b>")).toBe("greet.prompt 3:7-3:17");
  expect(placeOf(preview.view.caseTarget)).toBe("greet.test.yaml 0:8-0:11");
  expect(preview.locate(preview.view.id, 1000, 0)).toBeNull();
  expect(preview.locate(preview.view.id - 1, 0, 0)).toBeNull();
});

test("a mistake is shown with the last render that worked, but never with another case's", async () => {
  const { preview, text, type, uri, placeOf } = await previewing("greet.prompt");
  await type(uri("greet.prompt"), "Hi\n{{ name | }}");
  await type(uri("greet.prompt"), "Hi\n{{ name | uper }}");
  expect(preview.view).toMatchObject({ isStale: true, problems: [{ severity: "error", place: "greet.prompt:2" }] });
  expect(placeOf(preview.view.problems[0].target)).toMatch(/^greet.prompt 1:/);
  expect(text()[1]).toBe("user: Hello, <b>one</b>.");
  await preview.choose(preview.view.id, 1);
  expect(preview.view).toMatchObject({ isStale: false, messages: null });
  await type(uri("greet.prompt"), "{{ name | upper }}");
  expect([text(), preview.view.problems]).toEqual([["user: TWO"], []]);
});

test("a broken test file is named, and the choice outlasts it", async () => {
  const { preview, type, uri } = await previewing("greet.prompt");
  await preview.choose(preview.view.id, 1);
  await type(uri("greet.test.yaml"), "- name: [");
  expect(preview.view.problems[0].place).toBe("greet.test.yaml:1");
  await type(uri("greet.test.yaml"), PROJECT["greet.test.yaml"]);
  expect(preview.view.chosen).toBe(1);
});

test("follows to another template, and stays for its own partial and for other files", async () => {
  const { preview, uri } = await previewing("greet.prompt");
  for (const name of ["parts/tone.prompt", "../README.md"]) await preview.follow(uri(name));
  expect(preview.view.title).toBe("greet.prompt");
  await preview.follow(uri("a@b.prompt").replace("@", "%40"));
  expect(preview.view).toMatchObject({ title: "a@b.prompt", choices: ["No test case"], messages: null });
  expect(preview.view.note.text).toContain("`a@b.test.yaml`");
});

test("a partial is shown in the templates that include it", async () => {
  const { preview, text } = await previewing("parts/tone.prompt");
  expect(preview.view.choices.slice(0, 2)).toEqual(["greet.prompt: one", "greet.prompt: two"]);
  expect(text()[0]).toContain("Be brief.");
});

test("says why nothing is shown", async () => {
  const { preview, lsp } = await previewing("../README.md");
  expect(preview.view.note.text).toMatch(/^README.md is not a template/);
  lsp.dispose();
  await preview.update();
  expect(preview.view.note.text).toMatch(/^The language server gave no answer/);
});

test("draws only what is new, and only the last of updates that overlap", async () => {
  const { preview, drawn, uri } = await previewing("greet.prompt");
  await preview.update();
  await Promise.all([preview.open(uri("a@b.prompt")), preview.open(uri("parts/tone.prompt"))]);
  expect(drawn.map(({ title }) => title)).toEqual(["greet.prompt", "tone.prompt"]);
});

test("a burst of changes costs two renders", async () => {
  const { preview, asked } = await previewing("greet.prompt");
  asked.length = 0;
  await Promise.all(Array.from({ length: 20 }, () => preview.update()));
  expect(asked.filter((method) => method === "cuecard/render")).toHaveLength(2);
});

test("in every case of the examples, the pieces make the messages, and each character leads to itself", async () => {
  const root = join(scratch, "examples");
  cpSync(join(import.meta.dirname, "../../../examples"), root, { recursive: true });
  const { preview, lsp, uri, pieces, text } = await previewing("answer.prompt", root);
  let compared = 0;
  for (const name of ["answer.prompt", "coding-agent.prompt", "commit-message.md", "review.md"]) {
    await preview.open(uri(name));
    for (const [index, label] of preview.view.choices.slice(0, -1).entries()) {
      await preview.choose(preview.view.id, index);
      const render = await lsp.sendRequest("cuecard/render", { uri: uri(name), case: label });
      if (render.text === null) continue;
      expect(text()).toEqual(
        render.messages.map(({ role, start, end }) => `${role}: ${render.text.slice(start, end)}`),
      );
      for (const piece of pieces().filter(({ kind }) => kind === "text")) {
        const offset = piece.text.trimEnd().length - 1;
        if (offset < 0) continue;
        const { uri, range } = preview.locate(preview.view.id, piece.target, offset);
        const lines = readFileSync(new URL(uri), "utf8").split("\n");
        expect(lines[range.start.line][range.start.character]).toBe(piece.text[offset]);
        compared++;
      }
    }
  }
  expect(compared).toBeGreaterThan(20);
});
