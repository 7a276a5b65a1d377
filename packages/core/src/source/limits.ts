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
  /** Loop turns, includes and references in one render. */
  steps: number;
  /** Spans in one `explain`. */
  spans: number;
  /** URLs that one template reads. */
  urls: number;
  /** How long one URL may take, with its redirects. */
  urlMilliseconds: number;
  /** Diagnostics that are kept; the rest are counted. */
  diagnostics: number;
}

/** What a parse and a render obey. The other limits belong to loading, and stay out of a bundle of `compile`. */
export type RenderLimits = Readonly<Omit<Limits, "templates" | "frontMatterBytes" | "urls" | "urlMilliseconds">>;

export const RENDER_LIMITS: RenderLimits = {
  fileBytes: 5 * 1024 * 1024,
  depth: 128,
  includeDepth: 32,
  output: 64_000_000,
  steps: 1_000_000,
  spans: 1_000_000,
  diagnostics: 100,
};

/** What holds where the `limits` option does not say. */
export const DEFAULT_LIMITS: Readonly<Limits> = /* @__PURE__ */ Object.assign(
  { templates: MAX_TEMPLATES, frontMatterBytes: 262_144, urls: 100, urlMilliseconds: 10_000 },
  RENDER_LIMITS,
);

export function limitsFrom(overrides: Partial<Limits> | undefined): Readonly<Limits> {
  return overridden(DEFAULT_LIMITS, overrides);
}

export function overridden<Defaults extends RenderLimits>(
  defaults: Defaults,
  overrides: Partial<Limits> | undefined,
): Defaults {
  if (!overrides) return defaults;
  const limits: Record<string, number> = { ...defaults };
  for (const [name, limit] of Object.entries(overrides))
    if (typeof limit === "number" && limit >= 0) limits[name] = limit;
  // A failure always has a diagnostic.
  limits.diagnostics ||= 1;
  return limits as Defaults;
}
