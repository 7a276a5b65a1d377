// Each engine with escaping off, by the shortest public way from a source to a function and from that to text.
/** @import { Prompt } from "@cuecard/core" */
/** @import { Dialect, Part, Values } from "./workloads.mjs" */
import { compile } from "@cuecard/core";
import { programOf } from "@cuecard/core/analysis";
import { Template as JinjaTemplate } from "@huggingface/jinja";
import { Dotprompt } from "dotprompt";
import { Eta } from "eta";
import Handlebars from "handlebars";
import { Liquid } from "liquidjs";
import nunjucks from "nunjucks";

/** @typedef {(values: Values) => string | Promise<string>} Render */
/** @typedef {(source: string, part: Part | undefined) => Render | Promise<Render>} Compile */

/**
 * @typedef {object} Engine
 * @property {string} name
 * @property {Dialect} dialect
 * @property {() => Compile} start Does what an application does once, which is never timed.
 */

/** @type {Dialect} */
const CUECARD_DIALECT = {
  value: (name) => `{{${name}}}`,
  eachTool: (body) => `{{ for tool in tools }}${body}{{ end }}`,
  toolLine: '{{ tool.name | upper }}: {{ tool.description }} ({{ tool.parameters | join: ", " }})',
  include: (name) => `{{ include "${name}" }}`,
};

/** @type {Dialect} */
const HANDLEBARS_DIALECT = {
  value: (name) => `{{${name}}}`,
  eachTool: (body) => `{{#each tools}}${body}{{/each}}`,
  toolLine: '{{upper name}}: {{description}} ({{join parameters ", "}})',
  include: (name) => `{{> ${name}}}`,
};

/** @type {Dialect} */
const JINJA_DIALECT = {
  value: (name) => `{{ ${name} }}`,
  eachTool: (body) => `{% for tool in tools %}${body}{% endfor %}`,
  toolLine: '{{ tool.name | upper }}: {{ tool.description }} ({{ tool.parameters | join(", ") }})',
  include: (name) => `{% include "${name}" %}`,
};

const HANDLEBARS_HELPERS = {
  /** @type {(text: string) => string} */
  upper: (text) => text.toUpperCase(),
  /** @type {(items: string[], separator: string) => string} */
  join: (items, separator) => items.join(separator),
};

/**
 * `plain` for substitution, and `rich` for the workload that has logic.
 * @param {string} source
 * @param {Part | undefined} part
 * @returns {Prompt}
 */
function compilePrompt(source, part) {
  return part ? compile(source, { syntax: "rich", files: { [part.name]: part.text } }) : compile(source);
}

/** @type {Engine} */
export const CUECARD = {
  name: "cuecard",
  dialect: CUECARD_DIALECT,
  start: () => (source, part) => {
    const prompt = compilePrompt(source, part);
    return (values) => prompt.render(values);
  },
};

/** @type {Engine} */
export const CUECARD_JINJA = {
  name: "cuecard, jinja",
  dialect: JINJA_DIALECT,
  start: () => (source, part) => {
    const prompt = compile(source, { syntax: "jinja", files: part && { [part.name]: part.text } });
    return (values) => prompt.render(values);
  },
};

/** @type {Engine} */
export const CUECARD_DOTPROMPT = {
  name: "cuecard, dotprompt",
  dialect: HANDLEBARS_DIALECT,
  start: () => (source, part) => {
    const files = part && { [`_${part.name}.prompt`]: part.text };
    const prompt = compile(source, { syntax: "dotprompt", files, filters: HANDLEBARS_HELPERS });
    // Dotprompt gives messages, so this does too.
    return (values) => prompt.assemble(values).messages[0]?.content ?? "";
  },
};

/** @type {Engine} */
export const CUECARD_EXPLAIN = {
  name: "cuecard, explain",
  dialect: CUECARD_DIALECT,
  start: () => (source, part) => {
    const prompt = compilePrompt(source, part);
    return (values) => prompt.explain(values).text;
  },
};

/**
 * The JSON that `cuecard generate` would store for a source.
 * @param {string} source
 * @param {Part | undefined} part
 * @returns {string}
 */
export function storedProgramOf(source, part) {
  return JSON.stringify(programOf(compilePrompt(source, part)));
}

/** @type {Engine} */
const HANDLEBARS = {
  name: "Handlebars",
  dialect: HANDLEBARS_DIALECT,
  start() {
    const handlebars = Handlebars.create();
    handlebars.registerHelper(HANDLEBARS_HELPERS);
    const options = { noEscape: true, data: false, knownHelpers: { upper: true, join: true }, knownHelpersOnly: true };
    return (source, part) => {
      if (part) handlebars.registerPartial(part.name, handlebars.compile(part.text, options));
      return handlebars.compile(source, options);
    };
  },
};

/** @type {Engine} */
export const NUNJUCKS = {
  name: "Nunjucks",
  dialect: JINJA_DIALECT,
  start() {
    let included = "";
    /** @type {nunjucks.ILoader & { cache?: object }} */
    const loader = { getSource: (path) => ({ src: included, path, noCache: false }) };
    const environment = new nunjucks.Environment(loader, { autoescape: false });
    return (source, part) => {
      if (part) {
        included = part.text;
        loader.cache = {};
      }
      const template = nunjucks.compile(source, environment);
      return (values) => template.render(values);
    };
  },
};

/** @type {Engine} */
const LIQUID = {
  name: "LiquidJS",
  dialect: {
    ...JINJA_DIALECT,
    toolLine: '{{ tool.name | upcase }}: {{ tool.description }} ({{ tool.parameters | join: ", " }})',
  },
  start() {
    /** @type {Record<string, string>} */
    const templates = {};
    const parsed = new Map();
    const liquid = new Liquid({
      templates,
      cache: {
        read: (key) => parsed.get(key),
        write: (key, value) => void parsed.set(key, value),
        remove: (key) => void parsed.delete(key),
      },
    });
    return (source, part) => {
      if (part) {
        templates[part.name] = part.text;
        parsed.clear();
      }
      const template = liquid.parse(source);
      return (values) => liquid.renderSync(template, values);
    };
  },
};

/** @type {Engine} */
export const JINJA = {
  name: "@huggingface/jinja",
  dialect: {
    ...JINJA_DIALECT,
    // It drops the line break after a block tag, and has no include.
    eachTool: (body) => JINJA_DIALECT.eachTool(`\n${body}`).concat("\n"),
    include: (_name, text) => text,
  },
  start: () => (source) => {
    const template = new JinjaTemplate(source);
    return (values) => template.render(values);
  },
};

/** @type {Engine} */
export const DOTPROMPT = {
  name: "Dotprompt",
  dialect: HANDLEBARS_DIALECT,
  start() {
    const dotprompt = new Dotprompt({ helpers: HANDLEBARS_HELPERS });
    return async (source, part) => {
      if (part) dotprompt.definePartial(part.name, part.text);
      const render = await dotprompt.compile(source);
      return async (input) => (await render({ input })).messages[0]?.content[0]?.text ?? "";
    };
  },
};

/** @type {Engine} */
export const ETA = {
  name: "Eta",
  dialect: {
    value: (name) => `<%~ it.${name} %>`,
    eachTool: (body) => `<% for (const tool of it.tools) { %>${body}<% } %>`,
    toolLine: '<%~ tool.name.toUpperCase() %>: <%~ tool.description %> (<%~ tool.parameters.join(", ") %>)',
    include: (name) => `<%~ include("@${name}", it) %>`,
  },
  start() {
    const eta = new Eta({ autoEscape: false, autoTrim: false });
    return (source, part) => {
      if (part) eta.loadTemplate(`@${part.name}`, part.text);
      const template = eta.compile(source);
      return (values) => template.call(eta, values);
    };
  },
};

export const PEERS = [HANDLEBARS, NUNJUCKS, LIQUID, JINJA, DOTPROMPT, ETA];
