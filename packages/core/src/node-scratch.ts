// Files that a process keeps only while it works: drafts and locks. A kill leaves them behind, so each names its owner.

import { lstatSync, readdirSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { SCRATCH_NAME } from "./node-host.ts";

/** A draft, or a lock. */
export type ScratchKind = "tmp" | "lock";

/** A process on another machine or in another container cannot be asked, so it counts as gone after this long a silence. */
const LONGEST_SILENCE_MS = { tmp: 24 * 60 * 60 * 1000, lock: 20_000 };

let ownPlace: string | undefined;
let ownStart: string | undefined;

/** A new name, for a file of this process's. */
export function scratchName(kind: ScratchKind): string {
  ownStart ??= startOf(process.pid) ?? "0";
  return `.cuecard-${process.pid}-${ownStart}-${place()}-${Math.random().toString(36).slice(2)}.${kind}`;
}

/** Removes the files of this kind whose owners are gone, and gives the names of the others. */
export function sweepScratch(folder: string, kind: ScratchKind): string[] {
  const live: string[] = [];
  for (const name of readdirSync(folder)) {
    const owner = SCRATCH_NAME.exec(name)?.groups;
    if (owner?.kind !== kind) continue;
    const path = join(folder, name);
    const isHere = owner.place === undefined || owner.place === place();
    if (isHere ? isRunning(Number(owner.pid), owner.start) : silenceOf(path) < LONGEST_SILENCE_MS[kind])
      live.push(name);
    // Another user's file may not be ours to remove, and it harms nothing.
    else orNothing(() => rmSync(path));
  }
  return live;
}

function silenceOf(path: string): number {
  return Date.now() - (lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
}

function isRunning(pid: number, start = "0"): boolean {
  try {
    process.kill(pid, 0);
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code !== "EPERM") return false;
  }
  const now = startOf(pid);
  return now !== "ended" && (now === undefined || start === "0" || now === start);
}

/** When a process began, which tells it from a later one with the same id. Only Linux says. */
function startOf(pid: number): string | undefined {
  const status = orNothing(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const [state, ...fields] = status?.slice(status.lastIndexOf(")") + 2).split(" ") ?? [];
  // A killed process keeps its id until its parent has collected it.
  return state === "Z" ? "ended" : fields[18];
}

/** Where process ids mean the same: the machine, and on Linux the container. */
function place(): string {
  ownPlace ??= `${hostname().slice(0, 40)}${orNothing(() => readlinkSync("/proc/self/ns/pid")) ?? ""}`.replace(
    /\W/g,
    "",
  );
  return ownPlace;
}

function orNothing<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
