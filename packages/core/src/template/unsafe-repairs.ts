// Where a repair of front matter would be a guess, so that advice stands in its place.

const TEXT_KEYS = ["description", "argument-hint", "name"];
const STRUCTURED_KEYS = ["arguments", "enabledTools"];
const CLOSE_BRACKETS = "close each bracket, and put quotes around each text in it that holds `:` or `#`";

/**
 * What to do instead, where quotes around a value that is not valid YAML could fix a meaning that its author never had.
 * `written` is all that follows the key's colon.
 */
export function adviceAgainstQuoting(key: string, written: string): string | undefined {
  const value = written.trim();
  const isBlock = /^[ \t]*\n/.test(written) && key !== "description";
  const isBracketed = /^[[{]/.test(value) && !TEXT_KEYS.includes(key);
  if (STRUCTURED_KEYS.includes(key) || isBlock || isBracketed) return CLOSE_BRACKETS;
  const [first = ""] = value;
  if (/["']/.test(first) && !value.includes(first, 1)) return "close the quote, or remove it";
  if (/^(["']).*\1$/s.test(value))
    return "if the outer quotes are no part of the text, escape the quotes and backslashes inside them";
  if (/^[|>][+-]?\d?[ \t]*\n/.test(value)) return "indent every line of the text at least as far as the first";
  return undefined;
}

/** Past the margin of a `|` or `>` block, a tab is part of the text, as in a Makefile's recipe. */
export function holdsTabAsText(written: string): boolean {
  let margin: string | undefined;
  let isOpening = false;
  for (const line of written.split("\n").filter((line) => line.trim() !== "")) {
    const indent = line.slice(0, line.length - line.trimStart().length);
    if (isOpening) margin = indent;
    else if (margin === undefined || !indent.startsWith(margin)) margin = undefined;
    else if (indent.includes("\t", margin.length)) return true;
    isOpening = margin === undefined && /\s[|>][+-]?\d?$/.test(line.trimEnd());
  }
  return false;
}
