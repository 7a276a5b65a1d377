import { createHash } from "node:crypto";
import { mkdirSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { CuecardError, type Environment } from "@cuecard/core";
import { homeFolder } from "@cuecard/core/config";
import { didYouMean, failure, quote } from "@cuecard/core/diagnostics";
import { causeOfWrite, readText } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { compareText } from "@cuecard/core/text";
import { isDict } from "@cuecard/core/values";
import type { ModelMessage } from "ai";
import { writeAtomically } from "../write-atomically.ts";
import { error } from "./catalogue.ts";

const FORMAT = 1;
const EXTENSION = ".json";
const SAFE_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,59}$/u;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

export interface Session {
  savedAt: string;
  model: string;
  /** Without the system message, which belongs to the run that loads them. */
  messages: ModelMessage[];
}

/** A project's saved conversations. They live in the user's state folder, where no commit picks them up. */
export class Sessions {
  readonly #folder: string;

  constructor(root: string, environment: Environment) {
    const state = environment.XDG_STATE_HOME || join(homeFolder(environment) ?? homedir(), ".local", "state");
    const hash = createHash("sha256").update(root).digest("hex").slice(0, 12);
    this.#folder = join(state, "cuecard", "sessions", `${basename(root)}-${hash}`);
  }

  names(): string[] {
    try {
      const files = readdirSync(this.#folder).filter((file) => file.endsWith(EXTENSION));
      return files.map((file) => basename(file, EXTENSION)).sort(compareText);
    } catch {
      return [];
    }
  }

  /** Every text in it passes through `redact`. Gives the file's path. */
  save(name: string, session: Session, redact: (text: string) => string): string {
    const path = this.#pathOf(name);
    const clean = (_key: string, value: unknown): unknown => (typeof value === "string" ? redact(value) : value);
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeAtomically(path, `${JSON.stringify({ format: FORMAT, ...session }, clean, 2)}\n`);
      return path;
    } catch (thrown) {
      if (thrown instanceof CuecardError) throw thrown;
      throw failure(error("session_unwritable", `the session was not saved: ${causeOfWrite(thrown)}`), path);
    }
  }

  async load(name: string): Promise<Session> {
    const path = this.#pathOf(name);
    const names = this.names();
    if (!names.includes(name)) {
      const help = `${didYouMean(name, names)}\`/session list\` shows them`;
      throw failure(error("session_unknown", `there is no session ${quote(name)}`, help));
    }
    return parseSession(readText(nodeHost, path), path);
  }

  #pathOf(name: string): string {
    if (SAFE_NAME.test(name) && !WINDOWS_DEVICE.test(name)) return join(this.#folder, name + EXTENSION);
    const help = "use up to 60 letters, digits, dots, dashes and underscores, as in `/session save auth-review`";
    const message = name === "" ? "the session's name is missing" : `${quote(name)} cannot name a session`;
    throw failure(error("session_invalid", message, help));
  }
}

async function parseSession(text: string, path: string): Promise<Session> {
  const damaged = (why: string): CuecardError => failure(error("session_invalid", `this is no session: ${why}`), path);
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch {
    throw damaged("it is not JSON");
  }
  if (!isDict(saved) || typeof saved.format !== "number") throw damaged("it has no `format`");
  if (saved.format !== FORMAT) {
    const message = `this session has format ${saved.format}, and this version reads ${FORMAT}`;
    throw failure(error("session_invalid", message, "upgrade cuecard"), path);
  }
  const { savedAt, model, messages } = saved;
  if (typeof savedAt !== "string" || typeof model !== "string" || !Array.isArray(messages)) {
    throw damaged("it needs `savedAt`, `model` and `messages`");
  }
  const { modelMessageSchema } = await import("ai");
  const flawed = messages.findIndex((item) => !modelMessageSchema.safeParse(item).success || item.role === "system");
  if (flawed >= 0) throw damaged(`message ${flawed + 1} is malformed`);
  return { savedAt, model, messages };
}
