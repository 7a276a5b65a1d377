import type { Offer } from "../assist/offers.ts";
import { type Session, withSyntaxForPrompt } from "../session/session.ts";
import { EXAMPLES } from "../shell/examples.ts";
import type { Actions } from "../state/use-workspace.ts";
import { withStandIns } from "./with-stand-ins.ts";

export async function takeOffer(offer: Offer, session: Session, actions: Actions): Promise<void> {
  const { template = session.template, syntax, path = session.path, caveat } = offer;
  const taken = { ...(syntax ? withSyntaxForPrompt(session, syntax) : session), template, path };
  if (!offer.needsValues) {
    actions.edit(taken);
    if (caveat) actions.notify({ text: caveat, isProblem: true });
    return;
  }
  // An example's arguments are not the user's, and would only be reported as unused.
  const values = EXAMPLES.some((example) => example.session.values === session.values) ? "" : session.values;
  const completed = await withStandIns({ ...taken, values });
  actions.edit((now) => (now === session ? completed : {}));
}
