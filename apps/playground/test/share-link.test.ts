import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readShareLink, shareLink } from "../src/session/share-link.ts";

const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("", "\ud800", "{{a}}\r\n"));
const sessions = fc.record(
  {
    template: text,
    partials: fc.array(fc.record({ path: text, text }, { noNullPrototype: true }), { maxLength: 3 }),
    values: text,
    syntax: fc.constantFrom("plain", "agent", "rich", "harn"),
    model: text,
    compare: fc.option(text),
    style: text,
  },
  { noNullPrototype: true },
);
const SESSION = {
  template: "Hi {{who}}",
  partials: [],
  values: "who: you",
  syntax: "plain",
  model: "",
  compare: null,
  style: "",
};
const hashOf = async (session) => new URL((await shareLink(session, "http://localhost/a/?b#old")).url).hash;
const packed = (json) => `#v1=${deflateSync(json).toString("base64url")}`;

test("every session comes back from its link", async () => {
  await fc.assert(
    fc.asyncProperty(sessions, async (session) => {
      expect(await readShareLink(await hashOf(session))).toEqual({ session });
    }),
    { seed: 4, numRuns: 100 },
  );
});

test("a link of format 1 keeps opening", async () => {
  expect(await readShareLink("#v1=eJyrVipJzS3ISSxJVbJS8shUqK4uz8ivrVXSUSpLzClNLVayUirPyLdSqMwvVaoFAGy3D6k")).toEqual({
    session: SESSION,
  });
});

test("a link holds a file's name, its budget and its project's settings, but not where it lies on disk", async () => {
  const project = { config: { public: { a: 1 } }, media: {}, unread: {}, folder: "t" };
  const session = { ...SESSION, syntax: "jinja", path: "t/a.j2", budget: 80, project };
  const disk = { root: "/home/me/app", name: "a", testCase: null, texts: {}, values: "" };
  expect(await readShareLink(await hashOf({ ...session, disk }))).toEqual({ session });
});

test("so does one with a file's name, a budget and a project's settings", async () => {
  const link =
    "#v1=eJwljEsOwjAMRK9SeV0BYlVlyU1M4paEfErqSKDId68jdu_N2NOBKe0RmcBA79NnEoEZjl9m_GoUfA6owY78UuUrXsJd_dncRgxmuWlXSyCr0sGWvPpt0P9RgatPj1js-wDDtZHIDGuJjurY06lEzo9LzVuuhG6wyAlKPzNP";
  expect((await readShareLink(link)).session).toMatchObject({
    template: "{{ q }}",
    syntax: "jinja",
    path: "t/a.j2",
    budget: 80,
    project: { config: { jinja: { trimBlocks: true } }, folder: "t", media: {}, unread: {} },
  });
});

test("a link opens with the full stop that a chat program added", async () => {
  expect(await readShareLink(`${await hashOf(SESSION)}).`)).toEqual({ session: SESSION });
});

test("a link that is cut or changed anywhere is never opened as another session", async () => {
  const hash = await hashOf(SESSION);
  for (let at = 4; at < hash.length - 1; at++) {
    expect(await readShareLink(hash.slice(0, at))).toEqual({ problem: expect.stringContaining("damaged") });
    const changed = await readShareLink(hash.slice(0, at) + (hash[at] === "A" ? "B" : "A") + hash.slice(at + 1));
    expect(changed.session ?? SESSION).toEqual(SESSION);
  }
});

test.each([
  [packed('{"syntax":"liquid"}'), "damaged"],
  [packed('{"project":{"config":{},"media":{},"unread":{"a":{"message":{}}}}}'), "damaged"],
  [packed('{"partials":[1]}'), "damaged"],
  [packed("[]"), "damaged"],
  [packed(JSON.stringify({ template: "x".repeat(50e6) })), "too large"],
  [`#v1=${"A".repeat(300_000)}`, "too large"],
  ["#v2=abc", "newer"],
])("a bad link gets a message (%#)", async (hash, cause) => {
  expect((await readShareLink(hash)).problem).toContain(cause);
});

test("an ordinary anchor is not a link, and a session that would not open is not shared", async () => {
  expect([await readShareLink(""), await readShareLink("#result")]).toEqual([null, null]);
  expect((await shareLink({ ...SESSION, template: "x".repeat(5e6) }, "")).problem).toContain("too large");
});
