import { useEffect, useState } from "react";
import type { Session } from "../session/session.ts";
import { COUNTER, RENDERER } from "../worker/job-runner.ts";
import type { Answers, Reply } from "../worker/protocol.ts";

type LiveKind = "evaluate" | "tokens";

export interface Live<Answer> {
  answer: Answer | null;
  problem: string | null;
  /** Whether the answer is for an earlier session than the one on the screen. */
  isStale: boolean;
}

/** The worker's latest answer for a session that keeps changing. */
export function useAnswer<Kind extends LiveKind>(kind: Kind, session: Session): Live<Answers[Kind]> {
  const [latest, setLatest] = useState<{ session: Session; reply: Reply<Answers[Kind]> } | null>(null);
  useEffect(() => {
    const runner = kind === "tokens" ? COUNTER : RENDERER;
    runner.run<Kind>({ kind, session } as Parameters<typeof runner.run<Kind>>[0], (reply) =>
      setLatest({ session, reply }),
    );
  }, [kind, session]);
  return {
    answer: latest && "answer" in latest.reply ? latest.reply.answer : null,
    problem: latest && "problem" in latest.reply ? latest.reply.problem : null,
    isStale: latest?.session !== session,
  };
}
