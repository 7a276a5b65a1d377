import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { CLI, codesOf, sandbox } from "./sandbox.ts";

async function startPlayground({ root, env } = sandbox(), ...words) {
  const child = spawn(process.execPath, [CLI, "playground", "--port", "0", ...words], { cwd: root, env });
  onTestFinished(() => child.kill());
  const complaint = text(child.stderr);
  const failed = once(child, "exit").then(async () => Promise.reject(new Error(await complaint)));
  const [line] = await Promise.race([once(child.stdout, "data"), failed]);
  return { child, url: new URL(String(line).trim()) };
}

test("serves the page and its script on loopback, until it is interrupted", async () => {
  const { child, url } = await startPlayground();
  expect(url.hostname).toBe("127.0.0.1");
  const page = await fetch(url);
  expect(page.headers.get("content-security-policy")).toContain("script-src 'self';");
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(await page.text())[1], url));
  expect([script.status, script.headers.get("content-type")]).toEqual([200, "text/javascript; charset=utf-8"]);

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
});

test("serves nothing outside the page", async () => {
  const { url } = await startPlayground();
  for (const path of ["/../cli.js", "/%2e%2e/cli.js", "/assets", "/%"]) {
    const [response] = await once(get({ host: url.hostname, port: url.port, path }), "response");
    expect(response.resume().statusCode).toBe(404);
  }
});

test("says when its port is taken", async () => {
  const { url } = await startPlayground();
  const result = sandbox().run("playground", "--port", url.port, "--json");
  expect([result.status, codesOf(result)]).toEqual([1, ["playground_unavailable"]]);
});

const PROJECT = {
  "cuecard.yaml": "public: { version: 1.10 }\n",
  "templates/fix.prompt": '{{ include "parts/rule.prompt" }} {{ n }}',
  "templates/parts/rule.prompt": "Be kind.",
  "templates/fix.test.yaml": "- { name: usual, arguments: { n: 2.50 }, budget: 90 }\n",
};

async function ask(url, path, headers = {}) {
  const [response] = await once(get({ host: url.hostname, port: url.port, path, headers }), "response");
  return { status: response.statusCode, body: await text(response) };
}

const stateOf = async (url, name) => JSON.parse((await ask(url, `/project?template=${encodeURIComponent(name)}`)).body);

test("outside a project there is only the page", async () => {
  const { url } = await startPlayground();
  expect((await ask(url, "/")).body).not.toContain("cuecard-project");
  expect((await ask(url, "/project")).status).toBe(404);
});

test("gives a template with its partials and cases as they are now, and writes nothing", async () => {
  const project = sandbox(PROJECT);
  const before = readdirSync(project.root, { recursive: true });
  const { url } = await startPlayground(project);
  expect((await ask(url, "/")).body).toContain("cuecard-project");
  expect(await stateOf(url, "fix")).toMatchObject({
    names: ["fix"],
    problems: [],
    template: {
      options: { files: { "templates/parts/rule.prompt": "Be kind." } },
      config: { public: { version: "1.10" } },
      cases: [{ name: "usual", values: '{"n":2.50}', budget: 90 }],
    },
  });
  expect((await fetch(new URL("/project?template=fix", url), { method: "PUT", body: "x" })).status).toBe(405);
  expect(readdirSync(project.root, { recursive: true })).toEqual(before);

  project.write("templates/parts/rule.prompt", "Be brief.");
  project.write("templates/fix.test.yaml", "- nmae: x\n");
  const { template, problems } = await stateOf(url, "fix");
  expect([template.options.files, template.cases]).toEqual([{ "templates/parts/rule.prompt": "Be brief." }, null]);
  expect(problems[0]).toContain("fix.test.yaml:1:");

  project.write("cuecard.yaml", "public: [");
  expect(await stateOf(url, "fix")).toMatchObject({ names: null, problems: [expect.stringContaining("cuecard.yaml")] });
  project.write("cuecard.yaml", "");
  project.write("templates/new.md", "New");
  expect((await stateOf(url, "new")).template.text).toBe("New");
});

test("a request with a foreign host or origin gets nothing", async () => {
  const { url } = await startPlayground(sandbox(PROJECT));
  const foreign = [
    { host: `evil.example:${url.port}` },
    { host: `127.0.0.1.evil.example:${url.port}` },
    { host: "127.0.0.1:1" },
    { origin: "https://evil.example" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
  ];
  for (const headers of foreign) {
    for (const path of ["/", "/project?template=fix"]) {
      expect(await ask(url, path, headers)).toEqual({ status: 403, body: expect.not.stringMatching(/fix|html/) });
    }
  }
  expect((await ask(url, "/project", { "sec-fetch-site": "cross-site" })).status).toBe(403);
  const own = { host: `localhost:${url.port}`, origin: `http://localhost:${url.port}` };
  expect((await ask(url, "/project", own)).status).toBe(200);
});

test("a file outside the read policy is never served", async () => {
  const box = sandbox({
    "outside.md": "HIDDEN",
    "outside.yaml": "- { name: HIDDEN }",
    "app/cuecard.yaml": "",
    "app/.env": "HIDDEN",
    "app/notes.txt": "HIDDEN",
    "app/templates/a.prompt":
      '{{ include "../../outside.md" }}{{ media "../.env" }}\n>>> file://.env\n>>> file://link.md',
  });
  symlinkSync(box.path("outside.md"), box.path("app/link.md"));
  symlinkSync(box.path("outside.md"), box.path("app/templates/linked.md"));
  symlinkSync(box.path("outside.yaml"), box.path("app/templates/a.test.yaml"));
  const project = { ...box, root: box.path("app") };
  const { url } = await startPlayground(project);

  const names = ["a", "linked", "../notes.txt", "../../outside.md", box.path("outside.md"), "templates/linked.md"];
  const paths = [...names.map((name) => `/project?template=${encodeURIComponent(name)}`), "/.env", "/project/../.env"];
  for (const path of paths) expect((await ask(url, path)).body).not.toMatch(/HIDDEN|SElEREVO/);
  const { names: listed, template, problems } = await stateOf(url, "a");
  expect([listed, template.options.files["../outside.md"].code]).toEqual([["a"], "file_forbidden"]);
  expect(problems).toEqual([expect.stringContaining("linked.md"), expect.stringContaining("a.test.yaml")]);

  const trusting = await startPlayground(project, "--allow-read", "../outside.md");
  expect((await stateOf(trusting.url, "linked")).template.text).toBe("HIDDEN");
});
