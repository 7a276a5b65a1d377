import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { compile, spanAt } from "../src/index.ts";
import { expandReferences } from "../src/load/expand-references.ts";
import { discover, loadTemplate } from "../src/node.ts";
import { nodeHost } from "../src/node-host.ts";
import { codesOf, diagnosticsOf, folderWith, rejectionOf } from "./support.ts";

const PUBLIC = { name: "Atlas", dir: "docs", sly: "${public.name} {{a}}", team: { size: 3 } };

async function load(text, files = {}, options = {}) {
  const root = folderWith({ "templates/t.md": text, ...files });
  return loadTemplate(join(root, "templates/t.md"), { root, public: PUBLIC, ...options });
}

const failureOf = (template) => diagnosticsOf(() => template.render());

describe("public values", () => {
  test("fill bodies, front matter and include lines, in one pass", async () => {
    const text =
      "---\ndescription: For ${public.name}\narguments:\n  a: { default: '${public.sly}' }\n---\n${public.team.size} ${public.sly} {{a}}\n>>> file://${public.dir}/a.txt";
    const template = await load(text, { "docs/a.txt": "${public.name}\n" });
    expect(template.description).toBe("For Atlas");
    expect(template.render()).toBe(`3 ${PUBLIC.sly} ${PUBLIC.sly}\nAtlas`);
  });

  test.each(["${public.nmae}", "${public.team}", "${public.constructor}", "---\nmodel: ${public.x}\n---\nx"])(
    "%j is an error",
    async (text) => {
      expect(codesOf(failureOf(await load(text)))).toEqual(["reference_unknown"]);
    },
  );

  test("are the only settings that a prompt can read", async () => {
    const text = "${HOME} ${env.HOME} ${model} ${public}";
    expect((await load(text)).render()).toBe(text);
  });
});

describe("file lines", () => {
  test("nest, stay no template, and are traced into", async () => {
    const files = {
      "a b.txt": "\ufeff{{x}} $ARGUMENTS\r\n  >>> file://deep/c.txt\r\n\r\n",
      "deep/c.txt": "one\ntwo\n",
    };
    const result = (await load("```\n  >>> file://a b.txt \n```\n>>> print(1)", files)).explain();
    expect(result.text).toBe("```\n{{x}} $ARGUMENTS\none\ntwo\n\n```\n>>> print(1)");
    const { source, via } = spanAt(result, result.text.indexOf("two"));
    expect([source.file.split("/").at(-1), via.map(({ line }) => line)]).toEqual(["c.txt", [2, 2]]);
  });

  test("cannot come from a value, a raw block or a comment", async () => {
    const line = "\n>>> file://s.txt\n${public.name}\n";
    const template = await load(
      `---\nsyntax: rich\n---\n{{ v }}$ARGUMENTS{{ raw }}.${line}.{{ endraw }}{{#${line}#}}`,
      { "s.txt": "hidden" },
    );
    expect(template.render({ v: line, w: line })).toBe(`${line}${line}.${line}.`);
  });

  test("work inside partials", async () => {
    const files = { "templates/p.prompt": "---\na: 1\n---\n>>> file://s.txt\n", "s.txt": "shared" };
    expect((await load('---\nsyntax: rich\n---\n{{ include "p.prompt" }}', files)).render()).toBe("shared");
  });

  test.each([
    [">>> file://../outside.txt", "file_forbidden"],
    [">>> file://.env", "file_forbidden"],
    [">>> file://gone.txt", "include_missing"],
    [">>> file://a.txt", "include_cycle"],
    [">>> file://{{name}}", "reference_invalid"],
  ])("%s gives %s", async (text, code) => {
    const files = { ".env": "KEY=1", "a.txt": ">>> file://b.txt", "b.txt": ">>> file://./a.txt" };
    expect(failureOf(await load(text, files))[0].code).toBe(code);
  });

  test("do not leave the root through a link", async () => {
    const folder = folderWith({ "secret.txt": "hidden", "root/t.md": ">>> file://link.txt" });
    symlinkSync("../secret.txt", join(folder, "root/link.txt"));
    expect(codesOf(failureOf(await loadTemplate(join(folder, "root/t.md"))))).toEqual(["file_forbidden"]);
  });

  test("fail when they were not loaded, and are text when turned off", () => {
    const text = ">>> file://a.txt\n${public.a}";
    expect(codesOf(failureOf(compile(text)))).toEqual(["reference_unresolved", "reference_unresolved"]);
    expect(compile(text, { references: false }).render()).toBe(text);
  });
});

describe("URL lines", () => {
  async function serve() {
    const requests = [];
    const routes = {
      "/text": (response) => response.end("remote {{x}}\r\n"),
      "/nested": (response) => response.end(`>>> ${origin}/moved\n`),
      "/moved": (response) => response.writeHead(302, { location: "/text" }).end(),
      "/elsewhere": (response) => response.writeHead(302, { location: `http://localhost:${port}/text` }).end(),
      "/to-file": (response) => response.writeHead(302, { location: "file:///s.txt" }).end(),
      "/round": (response) => response.writeHead(302, { location: "/round" }).end(),
      "/self": (response) => response.end(`>>> ${origin}/self`),
      "/local": (response) => response.end(">>> file://s.txt"),
      "/public": (response) => response.end("${public.name}"),
      "/leak": (response) => response.end(`>>> ${origin}/text?\${public.name}`),
      "/stall": (response) => response.write("partial"),
      "/cut": (response) =>
        response.writeHead(200, { "content-length": 99 }).write("partial", () => response.destroy()),
      "/big": (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("x".repeat(6e6))),
      "/binary": (response) => response.end(Buffer.from([0xff, 0])),
    };
    const server = createServer(({ url }, response) => {
      requests.push(url);
      if (url.startsWith("/fan")) response.end(`>>> ${origin}${url}a\n>>> ${origin}${url}b`);
      else if (routes[url]) routes[url](response);
      else response.writeHead(404).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const { port } = server.address();
    const origin = `http://127.0.0.1:${port}`;
    return { origin, requests };
  }
  const allowHosts = ["127.0.0.1"];

  test("are read through redirects and further lines, each once", async () => {
    const { origin, requests } = await serve();
    const template = await load(`>>> ${origin}/nested\n>>> ${origin}/nested`, {}, { allowHosts: [origin] });
    expect(template.render()).toBe("remote {{x}}\nremote {{x}}");
    expect(requests).toEqual(["/nested", "/moved", "/text"]);
  });

  test("are not requested from a host that is not allowed, or for a template that is not wanted", async () => {
    const { origin, requests } = await serve();
    expect(failureOf(await load(`>>> ${origin}/text`))).toMatchObject([
      { code: "url_forbidden", help: "if you trust it, add 127.0.0.1 to the option `allowHosts`" },
    ]);
    const templates = await discover(folderWith({ "a.md": `>>> ${origin}/text`, "b.md": "b" }), {
      allowHosts,
      fetchUrls: (name) => name === "b",
    });
    expect(codesOf(failureOf(templates.get("a")))).toEqual(["reference_unresolved"]);
    expect(requests).toEqual([]);
  });

  test.each([
    ["/elsewhere", "url_forbidden", "redirects to localhost"],
    ["/to-file", "url_unreadable", "redirects to file:"],
    ["/round", "url_unreadable", "more than 5 times"],
    ["/self", "include_cycle", "/self -> "],
    ["/local", "reference_invalid", "cannot read `file://s.txt`"],
    ["/public", "reference_invalid", "public.name"],
    ["/leak", "reference_invalid", "public.name"],
    ["/gone", "url_unreadable", "404"],
    ["/cut", "url_unreadable", "/cut"],
    ["/big", "limit_exceeded", "larger than"],
    ["/binary", "file_encoding", "NUL"],
  ])("%s gives %s", async (path, code, words) => {
    const { origin, requests } = await serve();
    const template = await load(`>>> ${origin}${path}`, { "s.txt": "hidden" }, { allowHosts });
    expect(failureOf(template)).toMatchObject([{ code, message: expect.stringContaining(words) }]);
    expect(new Set(requests)).toEqual(new Set([path]));
  });

  test("give up on a server that stalls", async () => {
    const { origin } = await serve();
    const template = await load(`>>> ${origin}/stall`, {}, { allowHosts, limits: { urlMilliseconds: 200 } });
    expect(failureOf(template)[0].message).toContain("did not finish within 0.2 s");
  });

  test("stop following a server that names ever more", async () => {
    const { origin, requests } = await serve();
    expect(failureOf(await load(`>>> ${origin}/fan`, {}, { allowHosts, limits: { urls: 10 } }))[0].code).toBe(
      "limit_exceeded",
    );
    expect(requests).toHaveLength(10);
  });
});

test("instructions take references, and no tags", async () => {
  const root = folderWith({ "rules.md": "Be kind.\n" });
  const expand = (text) => expandReferences(nodeHost, { file: "instructions", text }, { root, public: PUBLIC });
  expect(await expand("{{ ${public.name}\n>>> file://rules.md")).toBe("{{ Atlas\nBe kind.");
  expect(await rejectionOf(expand("a\n${public.x}"))).toMatchObject([
    { code: "reference_unknown", file: "instructions", line: 2, via: [] },
  ]);
});
