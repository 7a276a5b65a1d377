// Renders generated templates with cuecard and with their original engine. The outputs must be equal, or ours a located error.

import { parseArgs } from "node:util";
import { CuecardError } from "../../packages/core/src/index.ts";
import { Random } from "../fuzz/inputs.ts";
import { DOTPROMPT, DOTPROMPT_CONTEXTS } from "./dotprompt.ts";
import { JINJA, JINJA_EXPRESSIONS } from "./jinja.ts";
import type { Language, Sample } from "./language.ts";

const LANGUAGES: Readonly<Record<string, Language>> = {
  dotprompt: DOTPROMPT,
  "dotprompt-contexts": DOTPROMPT_CONTEXTS,
  jinja: JINJA,
  "jinja-expressions": JINJA_EXPRESSIONS,
};
const BATCH = 1000;
const MOST_SHOWN = 8;
const DIFFERENT = "different in silence";

/** What became of a sample, in a few words that are counted. */
function verdictOf(language: Language, sample: Sample, expected: string | null): string {
  try {
    return language.ours(sample) === expected ? "equal" : DIFFERENT;
  } catch (thrown) {
    if (!(thrown instanceof CuecardError)) throw thrown;
    const [first] = thrown.diagnostics;
    if (typeof first?.start !== "number") return DIFFERENT;
    return expected === null ? "refused by both" : `refused by cuecard alone: ${first.code}`;
  }
}

/** The texts that are left when a stretch is cut out, shortest first. */
function cutsOf(text: string): string[] {
  const cuts: string[] = [];
  for (let length = text.length; length > 0; length = length > 24 ? Math.floor(length * 0.7) : length - 1) {
    const stride = Math.ceil(length / 12);
    for (let at = 0; at + length <= text.length; at += stride) cuts.push(text.slice(0, at) + text.slice(at + length));
  }
  return cuts;
}

async function shrink(language: Language, sample: Sample, wasRefused: boolean): Promise<Sample> {
  const smaller = [
    ...cutsOf(sample.template).map((template) => ({ ...sample, template })),
    ...Object.entries(sample.files).flatMap(([name, text]) =>
      cutsOf(text).map((cut) => ({ ...sample, files: { ...sample.files, [name]: cut } })),
    ),
  ].filter((candidate) => verdictOf(language, candidate, null) === DIFFERENT);
  for (let start = 0; start < smaller.length; start += BATCH / 10) {
    const batch = smaller.slice(start, start + BATCH / 10);
    const expected = await language.original(batch);
    const found = batch.find((candidate, index) => {
      const output = expected[index] ?? null;
      return (output === null) === wasRefused && verdictOf(language, candidate, output) === DIFFERENT;
    });
    if (found) return shrink(language, found, wasRefused);
  }
  return sample;
}

async function compare(name: string, language: Language, seed: number, runs: number, shrinks: boolean): Promise<void> {
  const random = new Random(seed);
  const counts = new Map<string, number>();
  for (let done = 0; done < runs; done += BATCH) {
    const samples = Array.from({ length: Math.min(BATCH, runs - done) }, () => language.generate(random));
    const outputs = await language.original(samples);
    for (const [index, sample] of samples.entries()) {
      const output = outputs[index] ?? null;
      const verdict = verdictOf(language, sample, output);
      const count = (counts.get(verdict) ?? 0) + 1;
      counts.set(verdict, count);
      if (verdict === DIFFERENT && count <= MOST_SHOWN)
        await show(language, shrinks ? await shrink(language, sample, output === null) : sample);
    }
  }
  console.log(`${name}, seed ${seed}`);
  for (const [verdict, count] of [...counts].sort(([, a], [, b]) => b - a))
    console.log(`${String(count).padStart(8)}  ${verdict}`);
  if (counts.has(DIFFERENT)) process.exitCode = 1;
}

async function show(language: Language, sample: Sample): Promise<void> {
  const [original] = await language.original([sample]);
  console.log(JSON.stringify({ template: sample.template, files: sample.files, jinja: sample.jinja }));
  console.log(`  values    ${JSON.stringify(sample.values)}`);
  console.log(`  original  ${original}\n  cuecard   ${language.ours(sample)}`);
}

async function main(): Promise<void> {
  const { values: flags, positionals } = parseArgs({
    options: {
      whole: { type: "boolean" },
      seed: { type: "string", default: "1" },
      runs: { type: "string", default: "20000" },
    },
    allowPositionals: true,
  });
  for (const name of positionals.length > 0 ? positionals : Object.keys(LANGUAGES)) {
    const language = LANGUAGES[name];
    if (!language) throw new Error(`there is no syntax ${name}; they are ${Object.keys(LANGUAGES).join(", ")}`);
    await compare(name, language, Number(flags.seed), Number(flags.runs), !flags.whole);
  }
}

void main();
