/** Whether a text can be a name in a tag. */
export function isIdentifier(text: string): boolean {
  // The first pattern spares most programs the cost of building the second.
  return /^[a-z_]\w*$/i.test(text) || /^[\p{IDS}_]\p{IDC}*$/u.test(text);
}
