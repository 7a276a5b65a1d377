import type { Session } from "../session/session.ts";
import { runJob } from "../worker/job-runner.ts";

/** With a stand-in for each missing argument. It never resolves if a later call takes its place. */
export function withStandIns(session: Session): Promise<Session> {
  return new Promise((resolve) =>
    runJob<"complete">({ kind: "complete", session }, (reply) =>
      resolve("answer" in reply ? { ...session, values: reply.answer } : session),
    ),
  );
}
