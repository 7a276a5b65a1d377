import { Facet } from "@codemirror/state";
import type { Language } from "@cuecard/tools/language";

export const languageFacet = Facet.define<Language, Language>({
  combine: ([language]) => language ?? { kind: "values", argumentNames: [] },
});
