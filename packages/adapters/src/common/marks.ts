import type { CacheLifetime } from "@cuecard/core/requests";
import { warning } from "../catalogue.ts";
import type { Call } from "./call.ts";
import { type Dict, dictIn, listIn } from "./dict.ts";
import type { NativeTurn, Part, Turn } from "./turns.ts";

/** A cache mark: on a part of a plain turn, or after the whole of a native one. */
export interface Mark {
  turn: Turn;
  part?: Part;
  lifetime: CacheLifetime;
}

export function marksOf(turns: readonly Turn[]): Mark[] {
  const marks: Mark[] = [];
  for (const turn of turns) {
    if (turn.kind === "native") {
      if (turn.cache) marks.push({ turn, lifetime: turn.cache });
    } else if (typeof turn.content !== "string") {
      for (const part of turn.content) if (part.cache) marks.push({ turn, part, lifetime: part.cache });
    }
  }
  return marks;
}

/** Removes the marks with one warning, and joins the text that they split. */
export function dropMarks(call: Call, marks: readonly Mark[], reason: string, help: string): void {
  const [first] = marks;
  if (!first) return;
  const subject =
    marks.length === 1 ? "this message's cache mark is" : `${marks.length} cache marks, from this message on, are`;
  call.reportMark(warning("cache_dropped", `${subject} left out, since ${reason}`, help), first.turn.source);
  for (const { turn, part } of marks) {
    if (turn.kind === "native") delete turn.cache;
    else if (part && typeof turn.content !== "string") turn.content = withoutMark(turn.content, part);
  }
}

function withoutMark(parts: Part[], marked: Part): string | Part[] {
  delete marked.cache;
  if (marked.type !== "text") return parts;
  const at = parts.indexOf(marked);
  const next = parts[at + 1];
  if (next?.type === "text") {
    next.text = marked.text + next.text;
    parts.splice(at, 1);
  }
  const [only] = parts;
  return parts.length === 1 && only?.type === "text" && !only.cache ? only.text : parts;
}

/** The last part of a native message, or an empty dict. */
export function lastPartOf({ message }: NativeTurn, field = "content"): Dict {
  return dictIn(listIn(message[field]).at(-1));
}

/** A copy of a native message whose last part has these fields too. */
export function withLastPart(turn: NativeTurn, fields: Dict, field = "content"): Dict {
  return { ...turn.message, [field]: listIn(turn.message[field]).with(-1, { ...lastPartOf(turn, field), ...fields }) };
}
