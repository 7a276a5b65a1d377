const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export exports extends
  false finally for function globalThis if implements import in instanceof interface let module new null package private
  prompts protected public require return static super switch then this throw true try typeof undefined var void while with
  yield`.split(/\s+/),
);
const BETWEEN_WORDS = /(?:[^\p{L}\p{Nd}\p{M}]|\P{ID_Continue})+/u;

/** The exported names of one template. None starts with `$`, which the module's own names do. */
export interface Identifiers {
  value: string;
  type: string;
  output: string;
}

/** Gives each name identifiers of its own. A name that is one already keeps it, whatever others would take it. */
export function identifiersFor(names: readonly string[]): Map<string, Identifiers> {
  const taken = new Set<string>();
  const claim = (wanted: string): string => {
    let identifier = wanted;
    for (let count = 2; taken.has(identifier); count++) identifier = `${wanted}_${count}`;
    taken.add(identifier);
    return identifier;
  };
  const isChanged = (name: string): number => Number(camelCase(name) !== name);
  const claimed = names
    .toSorted((a, b) => isChanged(a) - isChanged(b))
    .map((name) => {
      const value = claim(camelCase(name));
      return { name, value, type: claim(`${capitalize(value)}Arguments`) };
    });
  // Most templates export no output, so those names are claimed last.
  return new Map(
    claimed.map(({ name, value, type }) => [name, { value, type, output: claim(`${capitalize(value)}Output`) }]),
  );
}

function camelCase(name: string): string {
  const [first = "unnamed", ...rest] = name.split(BETWEEN_WORDS).filter((word) => word !== "");
  const joined = first.replace(/^\p{Lu}+/u, (capitals) => capitals.toLowerCase()) + rest.map(capitalize).join("");
  if (RESERVED.has(joined)) return `${joined}Prompt`;
  return /^\p{ID_Start}/u.test(joined) ? joined : `_${joined}`;
}

function capitalize(word: string): string {
  return word.replace(/^./u, (letter) => letter.toUpperCase());
}
