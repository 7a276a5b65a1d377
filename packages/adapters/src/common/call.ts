import {
  CuecardError,
  type Diagnostic,
  locateCacheMark,
  locateInRequest,
  type ModelRequest,
  type Problem,
  problemOf,
  quote,
  type RequestSettings,
} from "@cuecard/core/requests";
import { warning } from "../catalogue.ts";
import type { AdapterOptions } from "./options.ts";
import { toWellFormed } from "./well-formed.ts";

/** A message or a file of the request, or a key of its front matter. */
export type Subject = object | string;

/** One use of an adapter. It gathers the problems, so that one error lists them all. */
export class Call {
  readonly request: ModelRequest;
  /** The API's name, for messages. */
  readonly api: string;
  readonly settings: RequestSettings;
  readonly #found: Diagnostic[] = [];

  constructor(request: ModelRequest, api: string) {
    this.request = request;
    this.api = api;
    this.settings = this.wellFormed(request.settings, "settings");
  }

  report(problem: Problem, subject?: Subject): void {
    this.#found.push(locateInRequest(this.request, problem, subject));
  }

  reportMark(problem: Problem, message: object): void {
    this.#found.push(locateCacheMark(this.request, problem, message));
  }

  /** Warns of each of these settings that is set. The caller leaves them out. */
  dropSettings(
    names: readonly (keyof RequestSettings)[],
    lacker: string,
    help = "remove it from the front matter",
  ): void {
    for (const name of names) {
      if (this.settings[name] === undefined) continue;
      this.report(warning("setting_dropped", `${lacker} takes no ${quote(name)}, so it is left out`, help), name);
    }
  }

  /** JSON can spell half a surrogate pair, but the APIs refuse the body. */
  wellFormed<Value>(value: Value, subject: Subject): Value {
    try {
      const repaired = toWellFormed(value);
      if (Object.is(repaired, value)) return value;
      const holder = typeof subject === "string" ? `the request's ${subject}` : "this message";
      const help = "text was probably cut in the middle of an emoji; cut it between characters";
      this.report(
        warning("surrogate_replaced", `half of a surrogate pair in ${holder} is sent as U+FFFD`, help),
        subject,
      );
      return repaired as Value;
    } catch (thrown) {
      throw new CuecardError([locateInRequest(this.request, problemOf(thrown), subject)]);
    }
  }

  /** Throws if anything was an error, and else tells the warnings. */
  finish(onWarning: AdapterOptions["onWarning"] = warnOnConsole): void {
    const errors = this.#found.filter(({ severity }) => severity === "error");
    if (errors.length > 0) throw new CuecardError(errors);
    for (const diagnostic of this.#found) onWarning(diagnostic);
  }
}

function warnOnConsole(diagnostic: Diagnostic): void {
  console.warn(`cuecard: ${new CuecardError([diagnostic]).message}`);
}
