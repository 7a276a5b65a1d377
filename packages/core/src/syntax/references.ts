import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { listNames, quote } from "../diagnostics/words.ts";
import { type Dict, isScalar } from "../runtime/values.ts";
import { normalizePath } from "../source/paths.ts";

/** A text that loading read, or why it could not. The failure is raised when a render reaches it. */
export type Stored = string | Problem;

/** What loading found for a template's references. */
export interface References {
  /** The values that `${public.…}` can read. */
  public?: Readonly<Record<string, unknown>>;
  /** The texts of `>>>` lines, by their path from the root or their URL. */
  texts?: Readonly<Record<string, Stored>>;
}

/** What the references of one text may read. */
export interface PublicScope {
  /** Null if nothing was loaded. */
  references: References | null;
  /** Text from a URL may read nothing of the project's. */
  isRemote: boolean;
}

const PUBLIC = /\$\{public\.([^\s{}$]+)\}/g;

export function isUrl(key: string): boolean {
  return /^https?:\/\//.test(key);
}

export function notLoaded(name: string): Problem {
  const help = "use `loadTemplate` or the option `references`; `references: false` keeps it as text";
  return error("reference_unresolved", `${quote(name)} was not loaded`, help);
}

function notForRemoteText(name: string): Problem {
  return error("reference_invalid", `remote text cannot read ${quote(name)}`, "keep a copy in the project instead");
}

/** The text of `${public.PATH}`. */
export function readPublic(path: string, { references, isRemote }: PublicScope): string | Problem {
  const name = `public.${path}`;
  if (isRemote) return notForRemoteText(name);
  if (!references) return notLoaded(name);
  const found = lookUp(references.public, path);
  if ("keys" in found) {
    const { key, keys } = found;
    return error("reference_unknown", `there is no ${quote(name)}`, [
      `${didYouMean(key, keys)}the keys are ${listNames(keys)}; `,
      { kind: "publicValue", path },
    ]);
  }
  const { value } = found;
  if (isScalar(value)) return String(value);
  return error("reference_unknown", `${quote(name)} is not text, a number or a boolean`, "name one value inside it");
}

/** A dot is a step into a dict, or else part of a key, as in `ai.model: X`. A miss says which `key` was not among which `keys`. */
function lookUp(holder: unknown, path: string): { value: unknown } | { key: string; keys: string[] } {
  const keys = typeof holder === "object" && holder !== null ? Object.keys(holder) : [];
  const starts = keys.filter((key) => path === key || path.startsWith(`${key}.`)).sort((a, b) => a.length - b.length);
  const tried = starts.map((key) => {
    const value = (holder as Dict)[key];
    return key === path ? { value } : lookUp(value, path.slice(key.length + 1));
  });
  const wanted = keys.some((key) => key.includes(".")) ? path : (path.split(".")[0] as string);
  return tried.find((found) => "value" in found) ?? tried[0] ?? { key: wanted, keys };
}

/** Fills each `${public.…}` of a text in one pass, or gives the first problem. */
export function fillPublic(text: string, scope: PublicScope): string | Problem {
  let problem: Problem | undefined;
  const filled = text.replace(PUBLIC, (_marker, path: string) => {
    const value = readPublic(path, scope);
    if (typeof value === "string") return value;
    problem ??= value;
    return "";
  });
  return problem ?? filled;
}

/** The key under which the text of a `>>>` line with this target is stored. */
export function keyOfReference(target: string, scope: PublicScope): string | Problem {
  const filled = fillPublic(target, scope);
  if (typeof filled !== "string" || isUrl(filled)) return filled;
  return scope.isRemote ? notForRemoteText(filled) : normalizePath(filled.replace("file://", ""));
}
