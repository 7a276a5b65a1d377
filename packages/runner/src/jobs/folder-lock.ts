import { rmSync, utimes, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { failure } from "@cuecard/core/diagnostics";
import { scratchName, sweepScratch } from "@cuecard/core/disk";
import { error } from "./catalogue.ts";

const ATTEMPTS = 4;
const LONGEST_BACK_OFF_MS = 80;
const SIGN_OF_LIFE_MS = 2000;

/** What the lock stands for, as the user knows it. */
interface Guarded {
  place: string;
  flag: string;
  path: string;
  /** From where the user looks to the lock's folder. */
  way: string;
}

/**
 * Keeps other runs out of a folder, until the function that it gives is called. Each run makes a file of its own and
 * then looks for others, so none ever takes over another's. A lock that goes by age alone, as libraries' do, would
 * block after a kill and give way under Ctrl+Z.
 */
export async function lockFolder(
  folder: string,
  guarded: Guarded = { place: "this folder", flag: "--out-dir", path: folder, way: "" },
): Promise<() => void> {
  const name = scratchName("lock");
  const path = join(folder, name);
  for (let attempt = 1; ; attempt++) {
    writeFileSync(path, "", { flag: "wx" });
    const other = sweepScratch(folder, "lock").find((found) => found !== name);
    if (other === undefined) return hold(path);
    rmSync(path, { force: true });
    if (attempt === ATTEMPTS) {
      const help = `wait for it, or choose another ${guarded.flag}; if no run is going on, delete \`${join(guarded.way, other)}\` there`;
      throw failure(
        error("out_dir_in_use", `another run is storing its replies in ${guarded.place}`, help),
        guarded.path,
      );
    }
    // Two that start together see each other, and both step back.
    await sleep(Math.random() * LONGEST_BACK_OFF_MS);
  }
}

function hold(path: string): () => void {
  // For a run on another machine, which cannot ask whether this process lives.
  const touching = setInterval(() => utimes(path, new Date(), new Date(), () => {}), SIGN_OF_LIFE_MS).unref();
  const release = (): void => {
    clearInterval(touching);
    process.off("exit", release);
    rmSync(path, { force: true });
  };
  process.on("exit", release);
  return release;
}
