// An operand may be a template's name or a path. These tell them apart by spelling alone.

/** `./a`, `../a`, `/a`, `C:\a`, `.claude/a` and `a/` are never names. */
export function isSpelledAsPath(operand: string): boolean {
  return /^(\.[\w.]*|[A-Za-z]:)?[\\/]|[\\/]$/.test(operand);
}

export function endsLikeFile(operand: string): boolean {
  return /\.(md|prompty?|j2|jinja2?)$/i.test(operand);
}
