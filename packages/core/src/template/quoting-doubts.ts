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
  if (/^[|>][+-]?\d?[ \t]*\n/.test(value)) return "indent every line of the text at least as far as the first";
  return undefined;
}
