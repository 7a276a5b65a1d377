import { warning } from "../catalogue.ts";
import type { Call } from "./call.ts";
import type { PlainTurn } from "./turns.ts";

/** Makes a system message a user's. Moved to the top, it would apply too early and change the cached prefix. */
export function demote(call: Call, turn: PlainTurn, reason: string): void {
  turn.role = "user";
  const help = "move it above the first user message, to keep its authority";
  call.report(
    warning("system_demoted", `this system message is sent as a user message, since ${reason}`, help),
    turn.source,
  );
}
