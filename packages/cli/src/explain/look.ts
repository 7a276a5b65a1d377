import type { Explanation, Location } from "@cuecard/core";
import { folderOf } from "@cuecard/core/files";
import { showControls } from "@cuecard/core/text";
import { type Paint, type PaintRole, TINTS } from "../output/streams.ts";

/** What the parts of one report share, so that a file or an argument looks the same in each. */
export interface Look {
  /** Infinite where lines need no wrapping. */
  width: number;
  hasColour: boolean;
  paint: Paint;
  /** The argument's colour, or no styles for what is not an argument. */
  tintOf(argument: string | null | undefined): PaintRole[];
  /** A file's path, less the template's own folder. */
  fileName(file: string): string;
}

export function lookFor({ spans }: Explanation, templatePath: string, paint: Paint, width: number): Look {
  const order = new Map<string | null | undefined, number>();
  for (const { argument } of spans) if (argument !== undefined && !order.has(argument)) order.set(argument, order.size);
  const folder = `${folderOf(templatePath)}/`;
  return {
    width,
    hasColour: paint("strong", " ") !== " ",
    paint,
    tintOf(argument) {
      const tint = TINTS[(order.get(argument) ?? Number.NaN) % TINTS.length];
      return tint === undefined ? [] : [tint];
    },
    fileName: (file) => visible(file.startsWith(folder) ? file.slice(folder.length) : file),
  };
}

export function placeName({ file, line }: Pick<Location, "file" | "line">, look: Look): string {
  return `${look.fileName(file)}:${line}`;
}

/** Text for one line of a terminal, with a width that can be known. */
export function visible(text: string): string {
  return showControls(text)
    .replaceAll("\t", "⇥   ")
    .replaceAll("\n", "␊")
    .replace(/\p{Cs}/gu, (half) => `<U+${half.charCodeAt(0).toString(16).toUpperCase()}>`);
}
