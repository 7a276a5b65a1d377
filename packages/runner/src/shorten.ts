/** The start of a text, never ending in half a character. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${startOf(text, most)}…` : text;
}
