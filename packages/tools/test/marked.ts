import { joinPath } from "@cuecard/core/files";
import { LanguageService } from "../src/language.ts";

const EXTENSIONS = {
  plain: "md",
  agent: "prompt.md",
  rich: "prompt",
  harn: "harn.prompt",
  dotprompt: "prompt",
  jinja: "j2",
};

/** The name of the file that `sample` writes for a syntax. */
export function nameFor(syntax: string): string {
  return `main.${EXTENSIONS[syntax]}`;
}

/** A project whose `templates/` holds these files. One of them has a `^`, which marks the caret. */
export function project(files: Record<string, string>, config = "") {
  const service = new LanguageService({
    loadTokenizer: async () => ({ count: (text) => text.split(" ").length, starts: () => [] }),
  });
  const pathOf = (name: string) => joinPath("/p/templates", name);
  const nameOf = (path: string) => path.replace("/p/templates/", "");
  service.setText("/p/cuecard.yaml", config);
  for (const [name, text] of Object.entries(files)) service.setText(pathOf(name), text.replace("^", ""));
  const [name = "", marked = ""] = Object.entries(files).find(([, text]) => text.includes("^")) ?? [];

  /** The files that these edits touch, once they are made. */
  const edited = (edits): Record<string, string> => {
    const texts = {};
    for (const { path, start, end, text } of edits.toSorted((a, b) => b.start - a.start)) {
      const old = texts[nameOf(path)] ?? service.textOf(path);
      texts[nameOf(path)] = old.slice(0, start) + text + old.slice(end);
    }
    return texts;
  };
  /** The files that hold these ranges, with each range in «». */
  const shown = (ranges) =>
    edited(
      ranges.map((range) => ({ ...range, text: `«${service.textOf(range.path).slice(range.start, range.end)}»` })),
    );
  return { service, pathOf, path: pathOf(name), offset: marked.indexOf("^"), edited, shown };
}

/** A project whose main template is in one syntax. */
export function sample(syntax: string, marked: string, others: Record<string, string> = {}) {
  const config = `filters: [shout]\n${syntax === "dotprompt" || syntax === "jinja" ? `syntax: ${syntax}` : ""}`;
  return project({ [nameFor(syntax)]: marked, ...others }, config);
}
