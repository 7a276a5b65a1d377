import type { CacheLifetime } from "@cuecard/core/requests";
import { error } from "../catalogue.ts";
import type { Call } from "../common/call.ts";
import { type Dict, dictIn, listIn } from "../common/dict.ts";
import { dropMarks, lastPartOf, type Mark, marksOf } from "../common/marks.ts";
import type { Turn } from "../common/turns.ts";

const MOST_MARKS = 4;
const UNMARKABLE: readonly unknown[] = ["thinking", "redacted_thinking", "reasoning", undefined];

export function cacheControlOf(lifetime: CacheLifetime): { type: "ephemeral"; ttl?: "1h" } {
  return lifetime === "1h" ? { type: "ephemeral", ttl: "1h" } : { type: "ephemeral" };
}

/**
 * Leaves on the turns only the marks that Anthropic takes. Those that the history brings count towards the limit, and so does
 * `automatic`, the request's own `cache_control`, which marks its end.
 */
export function fitAnthropicMarks(call: Call, turns: readonly Turn[], automatic: unknown): void {
  const marks = marksOf(turns);
  if (marks.length === 0) return;
  const misplaced = marks.filter(({ turn }) => turn.kind === "native" && UNMARKABLE.includes(lastPartOf(turn).type));
  dropMarks(
    call,
    misplaced,
    "Anthropic takes none on a thinking block or an empty message",
    "put the mark after another message",
  );

  const room = MOST_MARKS - turns.flatMap(broughtMarksOf).length - (automatic ? 1 : 0);
  const placed = marksOf(turns);
  const excess = placed.slice(0, Math.max(placed.length - room, 0));
  dropMarks(
    call,
    excess,
    `Anthropic takes ${MOST_MARKS} in all, and the last are kept`,
    "remove the marks that matter least",
  );

  const all = turns.flatMap((turn) => [...broughtMarksOf(turn), ...marksOf([turn])]);
  const late = all.find(({ lifetime }, at) => lifetime === "1h" && all[at - 1]?.lifetime === "5m");
  if (!late) return;
  const help = 'make the earlier marks "1h", or this one "5m"';
  call.reportMark(
    error("cache_misordered", "Anthropic refuses this message's 1-hour cache mark after a 5-minute one", help),
    late.turn.source,
  );
}

/** The marks that a message of the history has in its SDK's own spelling, less one that the template's replaces. */
function broughtMarksOf(turn: Turn): Mark[] {
  if (turn.kind === "plain") return [];
  const parts = listIn(turn.message.content).map(dictIn);
  const holders = [
    ...(turn.cache ? parts.slice(0, -1) : parts),
    ...parts.flatMap(({ content }) => listIn(content).map(dictIn)),
    turn.message,
  ];
  return holders.flatMap((holder: Dict) => {
    const control = holder.cache_control ?? dictIn(dictIn(holder.providerOptions).anthropic).cacheControl;
    return control ? { turn, lifetime: dictIn(control).ttl === "1h" ? "1h" : "5m" } : [];
  });
}
