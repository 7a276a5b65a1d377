import { expect, test } from "vitest";
import { follow, isEdited, openFromDisk } from "../src/project/follow.ts";
import { parseSession, serializeSession } from "../src/session/session.ts";
import { FIRST_SESSION } from "../src/shell/examples.ts";
import { VALUES_PATH } from "../src/worker/protocol.ts";

const onDisk = (text, files = {}, values = '{"a":1.10}', rest = {}) => ({
  text,
  options: { syntax: "rich", files, origin: { root: ".", path: "t/a.prompt", folder: "t" } },
  config: {},
  cases: [{ name: "usual", values, ...rest }],
});
const OPENED = openFromDisk(FIRST_SESSION, "/app", "a", onDisk("1\n2\n3", { "t/p.prompt": "P" }));
const after = (edit, loaded, winner) => follow({ ...OPENED, ...edit }, OPENED.disk, loaded, winner);

test("a template opens with its first case, and survives being stored", () => {
  expect(OPENED).toMatchObject({ path: "t/a.prompt", values: "a: 1.10\n", disk: { testCase: "usual" } });
  expect(parseSession(serializeSession(OPENED))).toEqual(OPENED);
  expect(isEdited(OPENED, OPENED.disk)).toBe(false);
});

test("changes on disk arrive around the edits", () => {
  const edit = { template: "one\n2\n3", partials: [...OPENED.partials, { path: "mine.prompt", text: "M" }] };
  const { session, conflicts } = after(edit, onDisk("1\n2\nthree", { "t/q.prompt": "Q" }, '{"a":2}', { budget: 9 }));
  expect(conflicts).toEqual([]);
  expect(session).toMatchObject({ template: "one\n2\nthree", values: "a: 2\n", budget: 9 });
  expect(session.partials.map(({ text }) => text)).toEqual(["M", "Q"]);
});

test("an edited partial stays when the disk drops it", () => {
  const partials = [{ path: "t/p.prompt", text: "mine" }];
  expect(after({ partials }, onDisk("1\n2\n3")).session.partials).toEqual(partials);
});

test("the same line changed in both places keeps the page's text until the user chooses", () => {
  const edit = { template: "1\nmine\n3", values: "a: 3\n" };
  const loaded = onDisk("1\ntheirs\n3", { "t/p.prompt": "P" }, '{"a":2}');
  const { session, conflicts } = after(edit, loaded);
  expect([session, conflicts]).toEqual([{ ...OPENED, ...edit }, ["t/a.prompt", VALUES_PATH]]);
  expect(after(edit, loaded, "disk").session).toMatchObject({ template: "1\ntheirs\n3", values: "a: 2\n" });
  const kept = after(edit, loaded, "page").session;
  expect(follow(kept, kept.disk, loaded)).toMatchObject({ session: edit, conflicts: [] });
});
