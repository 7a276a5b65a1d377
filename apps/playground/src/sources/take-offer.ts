import type { Offer } from "../assist/offers.ts";
import { type Session, withSyntaxForPrompt } from "../session/session.ts";
import { EXAMPLES } from "../shell/examples.ts";
import type { Actions } from "../state/use-workspace.ts";
import { runJob } from "../worker/job-runner.ts";

export function takeOffer(offer: Offer, session: Session, actions: Actions): void {
  const { template = session.template, syntax, path = session.path, caveat } = offer;
  const taken = { ...(syntax ? withSyntaxForPrompt(session, syntax) : session), template, path };
  if (!offer.needsValues) {
    actions.edit(taken);
    if (caveat) actions.notify({ text: caveat, isProblem: true });
    return;
  }
  // An example's arguments are not the user's, and would only be reported as unused.
  const values = EXAMPLES.some((example) => example.session.values === session.values) ? "" : session.values;
  runJob<"complete">({ kind: "complete", session: { ...taken, values } }, (reply) => {
    const completed = "answer" in reply ? reply.answer : values;
    actions.edit((now) => (now === session ? { ...taken, values: completed } : {}));
  });
}
