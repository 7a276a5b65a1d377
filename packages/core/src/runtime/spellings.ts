// How booleans and numbers are written as text: in a word of a command line, a spreadsheet's cell or a database's export.

/** Spreadsheets write booleans in the user's language. */
const TRUE_WORDS = [
  "true",
  "yes",
  "on",
  "y",
  "t",
  "1",
  "1.0",
  "wahr",
  "vrai",
  "verdadero",
  "verdadeiro",
  "vero",
  "waar",
];
const FALSE_WORDS = ["false", "no", "off", "n", "f", "0", "0.0", "falsch", "faux", "falso", "onwaar"];
const LONGEST = 32;

export function readBoolean(text: string): boolean | undefined {
  const word = wordOf(text);
  if (TRUE_WORDS.includes(word)) return true;
  return FALSE_WORDS.includes(word) ? false : undefined;
}

export function readNumber(text: string): number | undefined {
  const word = text.trim();
  // More digits would print as another number.
  return /^[-+.\de]+$/i.test(word) && Math.abs(Number(word)) < 2 ** 53 ? Number(word) : undefined;
}

function wordOf(text: string): string {
  return text.length > LONGEST ? "" : text.trim().toLowerCase();
}
