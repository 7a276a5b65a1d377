import { didYouMean, type JsonSchema, listNames, quote } from "@cuecard/core/requests";
import { error, warning } from "../catalogue.ts";
import type { Call } from "./call.ts";
import type { AdapterOptions } from "./options.ts";

export interface Tool<Schema = JsonSchema> {
  name: string;
  description: string | undefined;
  inputSchema: Schema;
}

/** The names that an API takes, as a pattern and in words. */
export interface NameRule {
  pattern: RegExp;
  words: string;
}

type Definitions<Schema> = Readonly<
  Record<string, { description?: string | undefined; inputSchema?: Schema | undefined }>
>;

/** The request's tools, each completed by the app's definition of it. `adopt` converts a schema of the front matter. */
export function defineTools<Schema>(
  call: Call,
  given: Definitions<Schema>,
  adopt: (schema: JsonSchema) => Schema,
): Tool<Schema>[] {
  const listed = call.wellFormed(call.request.tools, "tools");
  const names = listed.map(({ name }) => name);
  // An app may hand every prompt all of its tools. But half a definition, or a prompt that lists none, is a slip.
  const unused = Object.keys(given).filter(
    (name) => !names.includes(name) && (names.length === 0 || !given[name]?.inputSchema),
  );
  if (unused[0] !== undefined) {
    const help = `${didYouMean(unused[0], names)}only the tools under \`tools\` in the front matter are offered`;
    call.report(warning("tool_unused", `the model is not offered ${listNames(unused)}`, help), "tools");
  }
  return listed.flatMap((tool) => {
    const { name } = tool;
    const definition = Object.hasOwn(given, name) ? given[name] : undefined;
    const inputSchema = definition?.inputSchema ?? (tool.inputSchema && adopt(tool.inputSchema));
    if (inputSchema)
      return { name, description: definition?.description ?? tool.description ?? undefined, inputSchema };
    const help = `give it a \`description\` and an \`inputSchema\` in the option \`tools\`, which has ${listNames(Object.keys(given))}`;
    call.report(error("tool_undefined", `the tool ${quote(name)} has no definition`, help), "tools");
    return [];
  });
}

/** The tools for an API that takes JSON Schema. */
export function toolsFor(call: Call, given: AdapterOptions["tools"], names: NameRule): Tool[] {
  if (!given && call.request.tools.length === 0) return [];
  const tools = defineTools(call, given ?? {}, (schema) => schema);
  for (const { name, inputSchema } of tools) {
    const refuse = (what: string, help: string): void =>
      call.report(
        error("tool_unsupported", `${call.api} refuses the ${what} of the tool ${quote(name)}`, help),
        "tools",
      );
    if (!names.pattern.test(name)) refuse("name", `a name has ${names.words}`);
    if ("~standard" in inputSchema && "parse" in inputSchema)
      refuse("input", "pass JSON Schema, such as `z.toJSONSchema(schema)` gives");
    else if (inputSchema.type !== "object") refuse("input", "its schema must have `type: object`");
  }
  return call.wellFormed(tools, "tools");
}
