/** Drops byte-order marks and turns CRLF and CR into LF, so that a file reads the same on every system. */
export function toCleanText(text: string): string {
  const bare = text.charCodeAt(0) === 0xfeff ? text.replace(/^\ufeff+/, "") : text;
  return bare.includes("\r") ? bare.replace(/\r\n?/g, "\n") : bare;
}
