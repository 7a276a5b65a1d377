import { useEffect, useRef, useState } from "react";
import type { Api } from "../session/apis.ts";
import type { Session } from "../session/session.ts";
import { runJob } from "../worker/job-runner.ts";
import type { Answers, Job, Reply } from "../worker/protocol.ts";

type LiveKind = "evaluate" | "tokens" | "size" | "request";

export interface Live<Answer> {
  answer: Answer | null;
  problem: string | null;
  /** Whether the answer is for an earlier session than the one on the screen. */
  isStale: boolean;
}

/** The worker's latest answer for a session that keeps changing. */
export function useAnswer<Kind extends LiveKind>(kind: Kind, session: Session, api?: Api): Live<Answers[Kind]> {
  const [latest, setLatest] = useState<{ session: Session; api?: Api; reply: Reply<Answers[Kind]> } | null>(null);
  const turns = useRef({ asked: 0, answered: 0 });
  useEffect(() => {
    const turn = ++turns.current.asked;
    runJob<Kind>({ kind, session, api } as Job & { kind: Kind }, (reply) => {
      // When a budget comes or goes, two workers answer, in either order.
      if (turn < turns.current.answered) return;
      turns.current.answered = turn;
      setLatest({ session, api, reply });
    });
  }, [kind, session, api]);
  return {
    answer: latest && "answer" in latest.reply ? latest.reply.answer : null,
    problem: latest && "problem" in latest.reply ? latest.reply.problem : null,
    isStale: latest?.session !== session || latest.api !== api,
  };
}
