import { compile } from "../compiler/prompt.ts";
import { CuecardError } from "../diagnostics/error.ts";
import type { Source } from "../source/source.ts";
import type { Host } from "./host.ts";
import { Loader, type LoadOptions } from "./loader.ts";

/** Fills the references in a text that is no template, such as a project's instructions. Its `{{` stays as it is. */
export async function expandReferences(host: Host, { file, text }: Source, options: LoadOptions): Promise<string> {
  if (options.references === false) return text;
  const { limits } = options;
  const loader = new Loader(host, options.root ?? ".", options);
  const origin = loader.project.originOf(".", ".");
  // The text is rendered as if a reference had brought it in, which gives it just those rules.
  const key = "<text>";
  const loaded = await loader.readReferences(
    loader.namedIn(key, text),
    loader.project,
    origin,
    options.fetchUrls !== false,
  );
  const references = { ...loaded, texts: { ...loaded.texts, [key]: text } };
  try {
    return compile(`>>> file://${key}`, { references, origin, limits }).render({});
  } catch (thrown) {
    if (!(thrown instanceof CuecardError)) throw thrown;
    const named = <Place extends { file: string | null }>(place: Place): Place =>
      place.file?.endsWith(key) ? { ...place, file } : place;
    throw new CuecardError(thrown.diagnostics.map((found) => named({ ...found, via: found.via.slice(1).map(named) })));
  }
}
