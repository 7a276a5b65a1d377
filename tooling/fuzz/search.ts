import { Random, readSamples } from "./inputs.ts";
import { TARGETS, type Target } from "./targets.ts";

export interface Search {
  seed: number;
  /** Inputs for each target. */
  runs: number;
  only: RegExp;
  folders: readonly string[];
}

async function faultOf({ check }: Target, input: string): Promise<string | null> {
  try {
    await check(input);
    return null;
  } catch (thrown) {
    return String(thrown).split("\n")[0] ?? "";
  }
}

/** Drops ever shorter stretches for as long as the same fault stays. */
async function shrink(target: Target, input: string, fault: string): Promise<string> {
  let text = input;
  for (let length = text.length >> 1; length > 0; length >>= 1) {
    for (let at = 0; at < text.length; ) {
      const shorter = text.slice(0, at) + text.slice(at + length);
      if ((await faultOf(target, shorter)) === fault) text = shorter;
      else at += length;
    }
  }
  return text;
}

/** Prints each kind of fault once, with a small input. Gives whether there was none. */
export async function search({ seed, runs, only, folders }: Search): Promise<boolean> {
  const files = readSamples(folders);
  const yaml = files.flatMap((text) => /^---\n(.*?)\n---/s.exec(text)?.[1] ?? (/^\w+:/.test(text) ? text : []));
  let isSound = true;
  for (const [name, target] of Object.entries(TARGETS).filter(([key]) => only.test(key))) {
    const random = new Random(seed);
    const faults = new Set<string>();
    for (let run = 0; run < runs; run++) {
      const input = target.make(random, { files, yaml });
      const fault = await faultOf(target, input);
      if (fault === null || faults.has(fault)) continue;
      faults.add(fault);
      console.log(`FAIL ${name}: ${fault}\n     ${JSON.stringify(await shrink(target, input, fault))}`);
    }
    if (faults.size === 0) console.log(`ok   ${name}: ${runs} inputs, seed ${seed}`);
    else isSound = false;
  }
  return isSound;
}
