import type { ModelSettings } from "@cuecard/core";
import { type ModelTable, settingsOfModel } from "@cuecard/core/config";
import { CONTEXT_WINDOWS } from "./context-windows.ts";

/** `claude-opus-4-6` and `claude-4.6-opus` are both of the family `claude opus`, at version 406. */
interface Lineage {
  words: string[];
  version: number;
}

// Any other server chooses its own window, whatever the model is called.
const HOSTED = /^(?:openai|anthropic|google|azure|bedrock|openrouter):(.*)$/s;
// The maker's id, inside one such as `us.anthropic.claude-opus-4-6-v1:0`, `openai/gpt-5` or `ft:gpt-4.1:team`.
const MAKERS_ID = /(?:^|[./:])((?:claude-|gemini-|gpt-|o\d)[\w.-]*)/;
// These share a name with a text model, but not its window.
const OTHER_MEDIA = /-(?:image|audio|tts|live|realtime|transcribe|embedding|computer)\b/;
// These would be taken for `gpt-4` or `gpt-4.1`, whose windows are far from theirs.
const ODD_GPT_4 = /^gpt-4(?:\.5|-32k|-vision|-\d+-preview)/;

/** What the configuration says about a model, over the built-in windows. No price is built in: it would go stale. */
export function factsOf(modelId: string, table?: ModelTable): ModelSettings {
  const settings = settingsOfModel(modelId, table);
  const contextWindow = settings.contextWindow ?? builtInWindow(modelId);
  return contextWindow === undefined ? settings : { ...settings, contextWindow };
}

/** A model that is not listed gets the window of the newest in its family that is no newer than itself. */
function builtInWindow(modelId: string): number | undefined {
  const id = MAKERS_ID.exec(HOSTED.exec(modelId.toLowerCase())?.[1] ?? "")?.[1];
  if (id === undefined) return undefined;
  if (Object.hasOwn(CONTEXT_WINDOWS, id) || OTHER_MEDIA.test(id) || ODD_GPT_4.test(id)) return CONTEXT_WINDOWS[id];
  const { words, version } = lineageOf(id);
  const earlier = Object.entries(CONTEXT_WINDOWS)
    .map(([listed, tokens]) => ({ ...lineageOf(listed), tokens }))
    .filter((listed) => listed.version <= version && listed.words.every((word, at) => word === words[at]));
  // The narrowest family comes first: `gpt mini` before `gpt`.
  return earlier.sort((a, b) => b.words.length - a.words.length || b.version - a.version)[0]?.tokens;
}

function lineageOf(id: string): Lineage {
  const name = id.replace(/^o(?=\d)/, "o-");
  const [, major = 0, minor = 0] = /-(\d)(?:[.-](\d\d?))?(?=-|$)/.exec(name) ?? [];
  const words = name.split("-").filter((word) => /[a-z]/.test(word) && word !== "latest");
  return { words, version: Number(major) * 100 + Number(minor) };
}
