import { warning } from "../../diagnostics/problem.ts";
import type { Subject } from "../rule.ts";

/** What draws nothing, apart from tabs, line ends and form feeds. */
const INVISIBLE = /(?:[\p{Default_Ignorable_Code_Point}\u2028\u2029\ufff9-\ufffb]|[^\P{Cc}\t\n\f\r])+/gu;
/** Much quicker than the search above, and most files end here. */
const BEYOND_ASCII = /[^\t\n -~]/;
const DIRECTION = /\p{Bidi_Control}/u;
const MOST_NAMED = 4;

/** Arabic to Mandaic, the scripts of India and Sri Lanka, Tibetan, Myanmar, Khmer, Mongolian and Adlam. */
const JOINING = String.raw`[\u0620-\u08ff\u0900-\u0dff\u0f00-\u109f\u1780-\u18af\u{1e900}-\u{1e95f}]`;
/** Thai, Lao, Myanmar and Khmer, which put no spaces between words. */
const UNSPACED = String.raw`[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]`;

/** The places where an invisible character is part of the spelling. */
const NEEDED = [
  String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}])\ufe0f?\u200d(?=\p{Extended_Pictographic})`,
  String.raw`(?<=[\p{Extended_Pictographic}\p{So}])[\ufe0e\ufe0f]`,
  String.raw`(?<=[\d#*])\ufe0f(?=\u20e3)`,
  // The flags of England, Scotland and Wales. Any other run of tag characters spells hidden text.
  String.raw`(?<=\u{1f3f4})\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}`,
  String.raw`(?<=${JOINING})[\u200c\u200d]`,
  String.raw`(?<=${UNSPACED})\u200b(?=${UNSPACED})`,
  String.raw`(?<=[\p{Script=Han}\p{Script=Mongolian}])[\p{Variation_Selector}\u180e]`,
  String.raw`^\ufeff`,
];

export function invisibleCharacters({ files, report }: Subject): void {
  // The excerpts of one file share its text.
  const checked = new Set<string>();
  for (const frame of files) {
    const { file, text } = frame.file;
    if (checked.has(file) || !BEYOND_ASCII.test(text)) continue;
    checked.add(file);
    const needed = new RegExp(NEEDED.join("|"), "uy");
    for (const { 0: run, index } of text.matchAll(INVISIBLE)) {
      needed.lastIndex = index;
      const allowed = needed.exec(text)?.[0].length ?? 0;
      if (allowed === run.length) continue;
      const help = "a model reads what a reviewer cannot see; delete it, unless the text needs it";
      const problem = warning("character_invisible", describe(run.slice(allowed)), help);
      report(problem, frame, { start: index + allowed, end: index + run.length });
    }
  }
}

function describe(run: string): string {
  const characters = [...run];
  const names = characters
    .slice(0, MOST_NAMED)
    .map((character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`);
  const kind = DIRECTION.test(run) ? "direction-changing" : "invisible";
  if (characters.length === 1) return `the ${kind} character ${names[0]} stands here`;
  return `${characters.length} ${kind} characters stand here: ${names.join(" ")}${characters.length > MOST_NAMED ? " …" : ""}`;
}
