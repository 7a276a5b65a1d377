/** The first offset from `start` that is not white space, or `end`. */
export function skipSpace(text: string, start: number, end: number): number {
  return end - text.slice(start, end).trimStart().length;
}

/** The offset after the last character before `end` that is not white space, or `start`. */
export function skipSpaceBack(text: string, start: number, end: number): number {
  return start + text.slice(start, end).trimEnd().length;
}

/** The match of a sticky pattern at `offset`, or the first match of a global one from there. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** How many UTF-16 units the character at `offset` takes. */
export function characterWidth(text: string, offset: number): 1 | 2 {
  return (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
}

/** `offset`, moved back if it falls between the halves of one character. */
export function characterStart(text: string, offset: number): number {
  return offset + 1 - characterWidth(text, offset - 1);
}

/** The text, cut at `most` units if it is longer, with `…` for the rest. */
export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, characterStart(text, most))}…` : text;
}

/** Where the character with this index starts, from the end if it is negative. Beyond the text, its length or -1. */
export function characterOffset(text: string, index: number): number {
  let at = index < 0 ? text.length : 0;
  for (; index > 0 && at < text.length; index--) at += characterWidth(text, at);
  for (; index < 0 && at >= 0; index++) at = characterStart(text, at - 1);
  return at;
}

export function countCharacters(text: string): number {
  let pairs = 0;
  for (let at = 1; at < text.length; at++) {
    if ((text.charCodeAt(at) & 0xfc00) === 0xdc00 && (text.charCodeAt(at - 1) & 0xfc00) === 0xd800) pairs++;
  }
  return text.length - pairs;
}

/** The UTF-8 length of the character at `offset`. A lone surrogate is encoded as U+FFFD, which takes three bytes too. */
export function bytesAt(text: string, offset: number): number {
  const point = text.codePointAt(offset) ?? 0;
  return point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
}

/** The text's length as UTF-8. */
export function countBytes(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Whether the text takes more than `limit` bytes as UTF-8. Most texts are settled by their length alone. */
export function exceedsBytes(text: string, limit: number): boolean {
  return text.length > limit || (text.length * 3 > limit && countBytes(text) > limit);
}

/** Orders by code point, where `<` orders by UTF-16 unit. */
export function compareText(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** Each character that could steer a terminal. Tabs and line feeds cannot. */
export const CONTROLS = /(?![\n\t])[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu;

/** Makes the control characters visible. */
export function showControls(text: string): string {
  return text.replace(CONTROLS, (control) => {
    const point = control.charCodeAt(0);
    return point < 32
      ? String.fromCharCode(0x2400 + point)
      : `<U+${point.toString(16).toUpperCase().padStart(4, "0")}>`;
  });
}
