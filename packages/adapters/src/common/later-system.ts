import { warning } from "../catalogue.ts";
import type { Call } from "./call.ts";
import { type PlainTurn, roleOf, type Turn } from "./turns.ts";

/** The system messages that follow some other message. */
export function laterSystemOf(turns: readonly Turn[]): PlainTurn[] {
  const first = turns.findIndex((turn) => roleOf(turn) !== "system");
  return turns.filter((turn, at): turn is PlainTurn => first !== -1 && at > first && roleOf(turn) === "system");
}

/** Makes a system message a user's. Moved to the top, it would apply too early and change the cached prefix. */
export function demote(call: Call, turn: PlainTurn, reason: string): void {
  turn.role = "user";
  const help = "move it above the first user message, to keep its authority";
  call.report(
    warning("system_demoted", `this system message is sent as a user message, since ${reason}`, help),
    turn.source,
  );
}
