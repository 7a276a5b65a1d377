import fc from "fast-check";
import { expect, test } from "vitest";
import { readShareLink } from "../src/session/share-link.ts";
import { FIRST_SESSION } from "../src/shell/examples.ts";
import { SavedWork, startWork } from "../src/state/saved-work.ts";
import RELEASED from "./saved-by-0.1.0.json";

function storeOf(entries = {}, room = Infinity) {
  const map = new Map(Object.entries(entries).map(([key, value]) => [key.replace("cuecard.", ""), value]));
  return {
    names: () => [...map.keys()],
    read: (name) => map.get(name) ?? null,
    remove: (name) => map.delete(name),
    write(name, value) {
      const fits = [...new Map(map).set(name, value).values()].join("").length <= room;
      if (fits) map.set(name, value);
      return fits;
    },
  };
}

const sessionOf = (template) => ({ ...FIRST_SESSION, template, values: "" });
const own = (template) => startWork(sessionOf(template), true);
const textsIn = (saved) => saved.drafts(FIRST_SESSION).map(({ session }) => session.template);
const visit = (shared) => new SavedWork(shared, storeOf());

test("what 0.1.0 stored opens whole, even from a store that takes nothing more", async () => {
  const saved = visit(storeOf(RELEASED.localStorage, 0));
  const { session } = saved.resume(false);
  expect(session).toMatchObject(JSON.parse(RELEASED.localStorage["cuecard.session.v1"]));
  expect(await readShareLink(RELEASED.link)).toEqual({ session });
  const drafts = RELEASED.localStorage["cuecard.drafts.v1"].split("\n").map((line) => JSON.parse(line));
  expect(drafts).toHaveLength(2);
  expect(saved.drafts(session).map((draft) => draft.session)).toMatchObject(drafts);
});

test("one draft of 0.1.0 is deleted, and brought back", () => {
  const saved = visit(storeOf(RELEASED.localStorage));
  const all = textsIn(saved);
  const draft = saved.drafts(FIRST_SESSION)[1];
  saved.delete([draft]);
  expect(textsIn(saved)).toEqual([all[0], all[2]]);
  saved.restore([draft]);
  expect(textsIn(saved).sort()).toEqual(all.sort());
});

test("a reload goes on in its entry, and a duplicated tab does not", () => {
  const [shared, tab] = [storeOf(), storeOf()];
  new SavedWork(shared, tab).save(own("first"));
  const edit = (isReload, template) => {
    const saved = new SavedWork(shared, tab);
    saved.save({ ...saved.resume(isReload), session: sessionOf(template) });
    return textsIn(saved).sort();
  };
  expect(edit(true, "reloaded")).toEqual(["reloaded"]);
  expect(edit(false, "duplicated")).toEqual(["duplicated", "reloaded"]);
});

test("a draft that did not fit is stored once another is deleted", () => {
  const shared = storeOf({}, 700);
  const saved = visit(shared);
  const [a, b] = ["a", "b"].map((letter) => letter.repeat(400));
  expect([saved.keep(own(a)), saved.keep(own(b))]).toEqual([true, false]);
  expect(saved.drafts(FIRST_SESSION).map(({ isStored }) => isStored)).toEqual([false, true]);
  saved.delete(saved.drafts(sessionOf(b)));
  expect(textsIn(visit(shared))).toEqual([b]);
});

test("whatever the tabs do and however small the store, a later visit finds all that was called saved", () => {
  const step = fc.record({ tab: fc.nat(2), opensLink: fc.boolean(), size: fc.nat(400) });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), fc.nat(4000), (steps, room) => {
      const shared = storeOf({}, room);
      const tabs = [];
      const promised = new Map();
      for (const [index, { tab, opensLink, size }] of steps.entries()) {
        const saved = tabs[tab]?.saved ?? visit(shared);
        const before = tabs[tab]?.work ?? saved.resume(false) ?? startWork(FIRST_SESSION, false);
        const session = sessionOf(`${index}`.padEnd(size, "."));
        const work = opensLink ? startWork(session, false) : { ...before, session, isOwn: true };
        if (opensLink && before.isOwn && saved.keep(before)) promised.set(index, before.session.template);
        if (saved.save(work) === "none" && work.isOwn) promised.set(work.entry, session.template);
        tabs[tab] = { saved, work };
      }
      expect(textsIn(visit(shared))).toEqual(expect.arrayContaining([...promised.values()]));
    }),
    { seed: 12 },
  );
});
