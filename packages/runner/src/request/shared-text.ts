import type { Target } from "./plan.ts";

/** The whole paragraphs with which the system text of both the first and the last file begins. */
export function sharedSystemText(targets: readonly Target[]): string {
  if (targets.length < 2) return "";
  const [first = "", last = ""] = [targets[0], targets.at(-1)].map(
    (target) => target?.build().messages.find(({ role }) => role === "system")?.content,
  );
  let same = 0;
  while (same < first.length && first[same] === last[same]) same++;
  const end = first.slice(0, same).lastIndexOf("\n\n");
  return end === -1 ? "" : first.slice(0, end + 2);
}
