import { shortened } from "../source/characters.ts";

/** A user's text, short and on one line, for use inside a message. */
export function quote(text: string): string {
  const longest = 60;
  return `\`${shortened(text, longest).replaceAll("\n", "\\n")}\``;
}

/** Quoted names with commas between. Those past `most` are only counted. */
export function listNames(names: readonly string[], most = 20): string {
  const listed = names.slice(0, most).map(quote).join(", ") || "(none)";
  return names.length > most ? `${listed} and ${names.length - most} more` : listed;
}

/** `1 file`, `2 files`. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
