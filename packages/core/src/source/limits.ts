/** How many templates a set may hold unless `maxTemplates` says otherwise. */
export const MAX_TEMPLATES = 64;

export const MAX_AGENT_TEMPLATES = 10_000;

/** What a template may cost. Past a limit, the whole is refused with `limit_exceeded`. */
export interface Limits {
  /** Templates in a set. The same as `maxTemplates`. */
  templates: number;
  /** Bytes of a template or an included file. */
  fileBytes: number;
  /** Bytes of front matter. */
  frontMatterBytes: number;
  /** Nested blocks, parentheses, negations, and levels of a value. */
  depth: number;
  /** Nested includes and references. */
  includeDepth: number;
  /** Characters from one render, and from any one filter. */
  output: number;
  /** Loop turns, includes, references, media and messages of history in one render. */
  steps: number;
  /** What filters and operators do with large values in one render. Unless it is given, it is at least `steps`. */
  work: number;
  /** Spans in one `explain`. */
  spans: number;
  /** Bytes of one image, PDF or sound. */
  mediaBytes: number;
  /** Values that are held against a part of a shape, for one argument or reply. */
  shapeChecks: number;
  /** URLs that one template reads. */
  urls: number;
  /** How long one URL may take, with its redirects. */
  urlMilliseconds: number;
  /** Diagnostics that are kept; the rest are counted. */
  diagnostics: number;
}

/** The limits that hold unless the option `limits` says otherwise. */
export const DEFAULT_LIMITS: Readonly<Limits> = {
  templates: MAX_TEMPLATES,
  fileBytes: 5 * 1024 * 1024,
  frontMatterBytes: 262_144,
  depth: 128,
  includeDepth: 32,
  output: 64_000_000,
  steps: 1_000_000,
  work: 1_000_000,
  spans: 1_000_000,
  mediaBytes: 50 * 1024 * 1024,
  shapeChecks: 5_000_000,
  urls: 100,
  urlMilliseconds: 10_000,
  diagnostics: 100,
};

/** The overrides that count, in a form that JSON can hold: it has no infinity. */
export function soundOverrides(overrides: Partial<Limits>): Partial<Limits> {
  const sound = Object.entries(overrides).filter(([, limit]) => typeof limit === "number" && limit >= 0);
  return Object.fromEntries(sound.map(([name, limit]) => [name, Math.min(limit, Number.MAX_SAFE_INTEGER)]));
}

export function limitsFrom(overrides: Partial<Limits> | undefined): Readonly<Limits> {
  if (!overrides) return DEFAULT_LIMITS;
  const given = soundOverrides(overrides);
  const limits = { ...DEFAULT_LIMITS, work: Math.max(DEFAULT_LIMITS.work, given.steps ?? 0), ...given };
  // A failure always has a diagnostic.
  limits.diagnostics ||= 1;
  return limits;
}
