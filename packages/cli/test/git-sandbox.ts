import { expect } from "vitest";
import { sandbox } from "./sandbox.ts";

export const COMMIT = "git add -A && git -c user.name=t -c user.email=t@example.com commit -qm change --allow-empty";

/** A sandbox that is a git repository, with `files` committed on `main`. `first` runs before the commit. */
export function repository(files: Record<string, string | Uint8Array>, first = "true") {
  const box = sandbox(files);
  const must = (line: string) => expect(box.shell(line), line).toMatchObject({ status: 0 });
  must(`git init -q -b main && ${first} && ${COMMIT}`);
  const compare = (...words: string[]) => JSON.parse(box.run("diff", "--json", ...words).stdout);
  return {
    ...box,
    must,
    compare,
    edit(name: string, from: string, to: string) {
      expect(box.read(name)).toContain(from);
      box.write(name, box.read(name).replace(from, to));
    },
    /** One line for each prompt that differs. */
    overview: (...words: string[]) =>
      compare(...words).prompts.map(({ name, status, causes }) => `${name} ${status} by ${causes.join(", ")}`),
  };
}
