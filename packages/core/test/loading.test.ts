import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { discover, loadTemplate } from "../src/node.ts";
import { diagnosticsOf, folderWith } from "./support.ts";

test("partials are read ahead: by a literal, from the root, and for a computed path", async () => {
  const root = folderWith({
    "templates/a.prompt": '{{ include "parts/b.prompt" }} {{ include "@/shared/c.md" }} {{ include pick }}',
    "templates/parts/b.prompt": Buffer.from('\ufeff---\r\nx: 1\r\n---\r\nB\r\n{{ include "d.txt" }}\r\n', "utf16le"),
    "templates/parts/d.txt": "D",
    "templates/voices/dry.prompt": "dry\n",
    "shared/c.md": "C\n",
  });
  const templates = await discover(join(root, "templates"), { root });
  const { text, spans } = templates.require("a").explain({ pick: "voices/dry.prompt" });
  expect(text).toBe("B\nD C dry");
  expect(spans[1].source).toMatchObject({ file: join(root, "templates/parts/b.prompt"), line: 4 });
});

test.each([
  ["../outside.txt", "lies outside the root"],
  ["@/../outside.txt", "lies outside the root"],
  ["link.txt", "leads through a link outside the root"],
  ["up/outside.txt", "leads through a link outside the root"],
  [".env.local", "likely to hold a secret"],
  [".git/config", "likely to hold a secret"],
  ["harmless.txt", "likely to hold a secret"],
  ["keys/id_rsa", "likely to hold a secret"],
])("the read policy refuses %s when it is reached, unless it is allowed", async (path, cause) => {
  const secrets = ["outside.txt", "project/.env.local", "project/.git/config", "project/keys/id_rsa"];
  const folder = folderWith({
    ...Object.fromEntries(secrets.map((name) => [name, "hidden"])),
    "project/a.prompt": `{{ if on }}{{ include "${path}" }}{{ end }}`,
  });
  const root = join(folder, "project");
  symlinkSync("../outside.txt", join(root, "link.txt"));
  symlinkSync("..", join(root, "up"));
  symlinkSync(".env.local", join(root, "harmless.txt"));

  const template = await loadTemplate(join(root, "a.prompt"), { root });
  expect(template.render()).toBe("");
  expect(diagnosticsOf(() => template.render({ on: true }))).toMatchObject([
    { code: "file_forbidden", message: expect.stringContaining(cause) },
  ]);
  const allowRead = [join(root, path.replace("@/", ""))];
  expect((await loadTemplate(join(root, "a.prompt"), { root, allowRead })).render({ on: true })).toBe("hidden");
});

test("an empty path in `allowRead` does not stand for the working folder", async () => {
  const root = folderWith({});
  const text = `{{ include "${relative(root, "package.json")}" }}`;
  const load = (path) => loadTemplate(join(root, "a.prompt"), { root, text, allowRead: [path] });
  expect((await load(".")).render()).toContain('"name"');
  const template = await load("");
  expect(diagnosticsOf(() => template.render())).toMatchObject([{ code: "file_forbidden" }]);
});

test("a computed path reaches only what was loaded", async () => {
  const root = folderWith({ "a.prompt": "{{ include path }}", "notes.txt": "hidden" });
  const template = await loadTemplate(join(root, "a.prompt"));
  const codeFor = (path) => diagnosticsOf(() => template.render({ path }))[0].code;
  expect([codeFor("notes.txt"), codeFor("../x.prompt"), codeFor(join(root, "notes.txt"))]).toEqual([
    "include_missing",
    "file_forbidden",
    "file_forbidden",
  ]);
});

test("a missing partial suggests its neighbour", async () => {
  const root = folderWith({ "a.prompt": '{{ include "part" }}', "part.prompt": "" });
  expect((await loadTemplate(join(root, "a.prompt"))).validate()).toMatchObject([
    { code: "include_missing", help: expect.stringContaining("`part.prompt`") },
  ]);
});

test("a templates folder above the project does not widen the root of the project's own files", async () => {
  const folder = folderWith({ "notes.txt": "hidden", "project/TEMPLATE.md": ">>> file://../notes.txt" });
  const templates = await discover(folder, { root: join(folder, "project") });
  expect(diagnosticsOf(() => templates.render("project"))[0].code).toBe("file_forbidden");
});

test.skipIf(process.platform === "win32")("a backslash in a name does not bring a file inside the root", async () => {
  const folder = folderWith({ "root/a.prompt": '{{ include "link.txt" }}', "root\\outside.txt": "secret" });
  const root = join(folder, "root");
  symlinkSync(join(folder, "root\\outside.txt"), join(root, "link.txt"));
  const template = await loadTemplate(join(root, "a.prompt"), { root });
  expect(diagnosticsOf(() => template.render({}))).toMatchObject([{ code: "file_forbidden" }]);
});
