// What a path means under the blocks that are open.

import { error } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Expression, FilterCall } from "../../program/expressions.ts";
import type { Range } from "../../source/source.ts";
import type { TreeBuilder } from "../tree-builder.ts";
import type { Step, WrittenPath } from "./calls.ts";
import { aliasOf, applied, GIVEN_CONTEXT, kept, localsAt, placedAt, stepsInto, undefinedAt } from "./contexts.ts";

/** A block that changes the context, or the file itself. */
export interface Level {
  readonly depth: number;
  readonly context: Expression;
  /** `either` is a Mustache section, which loops only if its value is a list. */
  readonly kind: "file" | "with" | "each" | "either";
  /** Whether `../` leads out of it. */
  isLeft: boolean;
  /** Whether `../` leads to it. */
  isReached: boolean;
  isKeyRead: boolean;
  /** How many blocks are open in it that keep its context. */
  helpers: number;
}

/** The field of a loop's turn that each name reads. */
const TURN_FIELDS = new Map([
  ["index", "index0"],
  ["first", "first"],
  ["last", "last"],
]);
export const LOOP_DATA: readonly string[] = ["key", ...TURN_FIELDS.keys()];

/** A path that starts with a dot or holds the word `this` means the context, even where a parameter has its name. */
const SKIPS_PARAMETERS = /^\.|this(?!\w)/;

export class Scope {
  readonly #builder: TreeBuilder;
  readonly #isPartial: boolean;
  /** Innermost last. */
  readonly #levels: Level[];
  readonly #parameters: { name: string; read: (written: Range) => Expression }[] = [];
  /** How many partial blocks are open. */
  #fallbacks = 0;

  constructor(builder: TreeBuilder) {
    this.#builder = builder;
    this.#isPartial = builder.grammar.isPartial === true;
    const { start, end } = builder.body;
    const context: Expression = this.#isPartial ? aliasOf(GIVEN_CONTEXT, builder.body) : { kind: "values", start, end };
    this.#levels = [{ depth: 0, context, kind: "file", isLeft: false, isReached: false, isKeyRead: false, helpers: 0 }];
  }

  get innermost(): Level {
    return this.#levels.at(-1) as Level;
  }

  /** Runs `body` under a new context. Without `context`, that is the level's local. */
  enter<Result>(kind: Level["kind"], tag: Range, body: (level: Level) => Result, context?: Expression): Result {
    const depth = this.#levels.length;
    const level = {
      depth,
      context: context ?? aliasOf(localsAt(depth).context, tag),
      kind,
      isLeft: false,
      isReached: false,
      isKeyRead: false,
      helpers: 0,
    };
    this.#levels.push(level);
    const result = body(level);
    this.#levels.pop();
    return result;
  }

  /** Runs `body` as the text of a helper that keeps the context. */
  keeping<Result>(body: () => Result): Result {
    const level = this.innermost;
    level.helpers++;
    const result = body();
    level.helpers--;
    return result;
  }

  /** Runs `body` as the text that stands in for a partial. */
  standingIn<Result>(body: () => Result): Result {
    this.#fallbacks++;
    const result = body();
    this.#fallbacks--;
    return result;
  }

  /** Runs `body` with a block's parameters: its context, and then the key of a loop. */
  naming<Result>(names: readonly string[], level: Level, body: () => Result): Result {
    const reads = [(written: Range) => placedAt(level.context, written), (written: Range) => keyOf(level, written)];
    const named = names
      .slice(0, reads.length)
      .map((name, index) => ({ name, read: reads[index] as typeof undefinedAt }));
    this.#parameters.push(...named.toReversed());
    const result = body();
    this.#parameters.length -= named.length;
    return result;
  }

  /** The name of the helper that a path could call. */
  helperNameOf(path: WrittenPath): string | null {
    const [step, ...others] = path.steps;
    const isSimple = others.length === 0 && path.levelsUp === 0 && !SKIPS_PARAMETERS.test(path.spelling);
    return step && isSimple && !this.#parameterOf(path) ? step.key : null;
  }

  resolve(path: WrittenPath): Expression {
    const { start, steps } = path;
    const parameter = this.#parameterOf(path);
    const [first] = steps;
    if (first && (parameter || path.isData)) {
      const written = { start, end: first.end };
      if (parameter) return stepsInto(parameter.read(written), steps.slice(1), this.#isPartial);
      return this.#stoppingAtFalse(this.readData(first.key, path.levelsUp, written), steps.slice(1));
    }
    const written = { start, end: first ? Math.max(start, first.start - 1) : path.end };
    const context = this.contextAt(path.levelsUp, written);
    return path.levelsUp < this.#levels.length ? stepsInto(context, steps, this.#isPartial) : undefinedAt(path);
  }

  contextAt(levelsUp: number, written: Range): Expression {
    const index = this.#levels.length - 1 - levelsUp;
    for (const left of this.#levels.slice(Math.max(index, 0) + 1)) {
      left.isLeft = true;
      if (left.kind === "either") return this.#refuseInSection("`../`", written);
    }
    const level = this.#levels[index];
    if (!level) return undefinedAt(written);
    level.isReached ||= levelsUp > 0;
    const context = placedAt(level.context, written);
    return levelsUp === 0 && level.helpers > 0 ? kept(context) : context;
  }

  /** What `@name` reads. */
  readData(name: string, levelsUp: number, written: Range): Expression {
    const loops = this.#levels.filter(isLoop);
    const isLoopData = LOOP_DATA.includes(name);
    if (levelsUp > 0 && (!isLoopData || levelsUp > loops.length)) {
      const message = "`@../` reads only the `index`, `key`, `first` or `last` of an outer loop in the same file";
      return this.#refuse(message, `write ${quote(`@${name}`)}, or pass the value to the partial`, written);
    }
    if (levelsUp > 0 && this.#fallbacks > 0) {
      const help = "name the outer loop's index, as in {{#each list as |item index|}}";
      return this.#refuse("to `@../`, Handlebars counts a partial block as one more loop", help, written);
    }
    if (name === "root") return { kind: "values", start: written.start, end: written.end };
    if (!isLoopData) return aliasOf(`@${name}`, written);
    if (loops.slice(-1 - levelsUp).some(({ kind }) => kind === "either"))
      return this.#refuseInSection(quote(`@${name}`), written);
    const loop = loops.at(-1 - levelsUp);
    if (!loop) return this.#isPartial ? aliasOf(`@${name}`, written) : undefinedAt(written);
    const key = TURN_FIELDS.get(name);
    if (!key) return keyOf(loop, written);
    return { ...aliasOf(localsAt(loop.depth).turn, written), steps: [{ key, end: written.end }] };
  }

  get isInLoop(): boolean {
    return this.#levels.some(isLoop);
  }

  /** Like `readData`, for a partial that may never read it. So in a section it fails only once it is bound. */
  offerData(name: string, tag: Range): Expression {
    const isInSection = this.#levels.findLast(isLoop)?.kind === "either";
    return isInSection ? applied(undefinedAt(tag), "unknown turn", tag) : this.readData(name, 0, tag);
  }

  /** The context outside the innermost block. */
  outerContext(written: Range): Expression {
    return placedAt((this.#levels.at(-2) as Level).context, written);
  }

  /** After `@`, Handlebars stops at a value that is false. So the length of an empty text is that text. */
  #stoppingAtFalse(holder: Expression, steps: readonly Step[]): Expression {
    const value = stepsInto(holder, steps, this.#isPartial);
    if (value.kind === "path") return value.steps.length > 0 ? { ...value, stopsAtFalse: true } : value;
    if (value.kind !== "pipeline" || steps.at(-1)?.key !== "length") return value;
    return applied(this.#stoppingAtFalse(holder, steps.slice(0, -1)), "@.length", value);
  }

  #parameterOf({ levelsUp, steps, spelling }: WrittenPath): { read: (written: Range) => Expression } | undefined {
    if (this.#parameters.length === 0 || levelsUp > 0 || SKIPS_PARAMETERS.test(spelling)) return undefined;
    return this.#parameters.findLast(({ name }) => name === steps[0]?.key);
  }

  #refuseInSection(what: string, written: Range): Expression {
    const help = "open the block with {{#each …}}, {{#with …}} or {{#if …}}";
    return this.#refuse(`${what} is not supported in a block that names no helper`, help, written);
  }

  #refuse(message: string, help: string, written: Range): Expression {
    this.#builder.report(error("construct_unsupported", message, help), written);
    const { start, end } = written;
    const refused: FilterCall = { start, end, name: "", arguments: [], isBroken: true };
    return { kind: "pipeline", start, end, input: undefinedAt(written), filters: [refused] };
  }
}

function isLoop({ kind }: Level): boolean {
  return kind === "each" || kind === "either";
}

function keyOf(level: Level, written: Range): Expression {
  if (level.kind !== "each") return undefinedAt(written);
  level.isKeyRead = true;
  return aliasOf(localsAt(level.depth).key, written);
}
