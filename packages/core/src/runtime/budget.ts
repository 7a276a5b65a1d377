// Finds the fewest cuts with which a prompt fits its budget. Cuts have an order, so it searches over their number.

import { CuecardError, failure } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";
import { Cuts } from "./cuts.ts";
import { Meter, type Rendered } from "./meter.ts";
import { overBudget } from "./over-budget.ts";
import type { Purpose } from "./render.ts";
import type { Budget } from "./results.ts";
import { kindOf, shownValue } from "./values.ts";

type RenderWith = (cuts: Cuts, purpose?: Purpose) => Rendered;

interface Attempt extends Rendered {
  cuts: Cuts;
  /** How many pieces it keeps at the priority that is being cut. */
  kept: number;
  size: number;
}

export function fitToBudget(budget: Budget, renderWith: RenderWith): Rendered {
  checkBudget(budget);
  const meter = new Meter(budget);
  const attempt = (priority: number, kept: number): Attempt => {
    const cuts = new Cuts(priority, kept);
    const rendered = renderWith(cuts);
    return { ...rendered, cuts, kept, size: meter.sizeOf(rendered) };
  };

  let priority = -Infinity;
  let current = attempt(priority, 0);
  while (current.size > budget.tokens) {
    const over = current;
    priority = [...over.cuts.met.keys()].reduce((next, met) => (met > priority && met < next ? met : next), Infinity);
    if (priority === Infinity) throw overBudget(explained(renderWith) ?? over, over.size, meter);
    current = attempt(priority, 0);
    // A loop's `else` may be longer than its first turn.
    const { keptForOneTurn } = current.cuts;
    const least = current.size > budget.tokens && keptForOneTurn ? attempt(priority, keptForOneTurn) : current;
    if (least.size > budget.tokens) continue;
    const whole = { ...over, kept: over.cuts.met.get(priority) as number };
    current = fullestBetween(least, whole, budget.tokens, (kept) => attempt(priority, kept));
  }
  return current;
}

/** With every cut made. Null if it has more spans than an explanation may. */
function explained(renderWith: RenderWith): Rendered | null {
  try {
    return renderWith(new Cuts(Infinity, 0), "explanation");
  } catch (thrown) {
    if (thrown instanceof CuecardError && thrown.diagnostics.some(({ code }) => code === "limit_exceeded")) return null;
    throw thrown;
  }
}

/** Guesses as if all pieces had one size, but never strays so far from the middle that it takes two steps more than halving. */
function fullestBetween(fitting: Attempt, over: Attempt, tokens: number, attempt: (kept: number) => Attempt): Attempt {
  let [low, high] = [fitting, over];
  for (let reach = 2 ** Math.ceil(Math.log2(high.kept) + 1); high.kept - low.kept > 1; reach /= 2) {
    const guess = low.kept + Math.floor(((tokens - low.size) / (high.size - low.size)) * (high.kept - low.kept));
    const least = Math.max(low.kept + 1, high.kept - reach);
    const most = Math.min(high.kept - 1, low.kept + reach);
    const tried = attempt(Math.min(Math.max(guess, least), most));
    if (tried.size <= tokens) low = tried;
    else high = tried;
  }
  return low;
}

function checkBudget(budget: Budget): void {
  const complaint = complaintAbout(budget);
  if (!complaint) return;
  const help = "pass `budget: { tokens: 8000, count }`, where `count(text)` gives the number of tokens in a text";
  throw failure(error("option_invalid", complaint, help));
}

function complaintAbout(budget: Budget): string | null {
  if (typeof budget !== "object") return `the budget is ${shownValue(budget)}`;
  const { tokens, count, mediaTokens = 0 } = budget;
  for (const [name, value] of Object.entries({ tokens, mediaTokens })) {
    if (typeof value !== "number" || !(value >= 0)) return `the budget's \`${name}\` is ${shownValue(value)}`;
  }
  return typeof count === "function" ? null : `the budget's \`count\` is ${kindOf(count)}`;
}
