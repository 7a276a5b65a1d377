const MILLISECONDS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const AMOUNT = /(\d+(?:\.\d+)?) ?(ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hours?)(?![a-z])/gi;
// OpenAI's "try again in 6m0s", Azure's "retry after 20 seconds", and Google's `"retryDelay": "17s"`.
const WAIT = new RegExp(`(?:(?:try again|retry) (?:in|after) |retryDelay[\\\\": ]+)((?:${AMOUNT.source} ?)+)`, "i");

/** The wait in milliseconds that a server asks for: in a header, or else in the words of its error. */
export function askedWait(words: string, headers: Readonly<Record<string, string>> = {}): number | undefined {
  const { "retry-after-ms": precise = "", "retry-after": value = "" } = headers;
  const isNumber = /^\d+(\.\d+)?$/;
  if (isNumber.test(precise)) return Number(precise);
  if (isNumber.test(value)) return Number(value) * 1000;
  // `Date.parse` would find a date even in `-1`.
  const date = /^[a-z]{3}/i.test(value) ? Date.parse(value) : Number.NaN;
  return Number.isNaN(date) ? waitInWords(words) : Math.max(0, date - Date.now());
}

function waitInWords(words: string): number | undefined {
  const duration = WAIT.exec(words)?.[1];
  if (duration === undefined) return undefined;
  let wait = 0;
  for (const [, amount, unit = ""] of duration.toLowerCase().matchAll(AMOUNT)) {
    wait += Number(amount) * (MILLISECONDS[/^(ms|milli)/.test(unit) ? "ms" : unit.charAt(0)] ?? 0);
  }
  return wait;
}
