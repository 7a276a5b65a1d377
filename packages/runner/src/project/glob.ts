import picomatch from "picomatch";

/** Parentheses that are neither an extglob, as in `@(a)`, nor a choice, as in `(a|b)`. An escape or a class is passed by. */
const PLAIN_PARENTHESES = /\\.|\[[^\]]*\]|(?<![?*+@!])\(([^()|\\]*)\)/g;

/** What every glob means, in `--files`, in `exclude` and from a model. */
export function globMatcher(
  globs: readonly string[],
  { except = [], basename = false }: { except?: readonly string[]; basename?: boolean } = {},
): (path: string) => boolean {
  // Without `posix`, the `!` of `[!a]` is one more character of the class.
  const options = { dot: true, posix: true, basename, ignore: except.map(withPlainParentheses) };
  const matches = picomatch(globs.map(withPlainParentheses), options);
  return (path) => matches(path);
}

/** Picomatch would take the folder `(shop)` for a group, and match `shop` in its place. */
function withPlainParentheses(glob: string): string {
  return glob.replace(PLAIN_PARENTHESES, (whole, inside?: string) =>
    inside === undefined ? whole : `\\(${inside}\\)`,
  );
}
