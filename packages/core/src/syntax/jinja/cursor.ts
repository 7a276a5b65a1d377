import type { Problem } from "../../diagnostics/diagnostic.ts";
import { error, Fault } from "../../diagnostics/problem.ts";
import type { Instruction } from "../../program/instructions.ts";
import type { Range } from "../../source/source.ts";
import { Cursor } from "../rich/cursor.ts";

export const USE_RAW = "to print braces, put them between {% raw %} and {% endraw %}";

const HELP_FOR_STRAY: ReadonlyMap<string, string> = new Map([
  ["&&", "write `and`"],
  ["||", "write `or`"],
  ["!", "write `not`"],
  ["=", "compare with `==`"],
  ["?", "write `a if condition else b`"],
  [":", "a filter's arguments go in parentheses, as in `x | default(1)`"],
]);

/** A position among the lexemes of one Jinja tag. */
export class JinjaCursor extends Cursor {
  /** What must run before the tag: the `super()` whose text it reads. */
  prelude: Instruction[] | null = null;
  /** How many of the expressions read so far must not be evaluated twice. */
  unrepeatable = 0;
  /** How many names have been read so far. An expression that adds none is a constant. */
  namesRead = 0;
  /** Where the mistake is that was thrown, if that is not at the next lexeme. */
  faultAt: Range | null = null;

  override helpForNext(): string {
    return HELP_FOR_STRAY.get(this.next.text) ?? USE_RAW;
  }

  /** A mistake in what has been read from `start` up to here. */
  faultFrom(start: number, problem: Problem): Fault {
    this.faultAt = { start, end: this.end };
    return new Fault(problem);
  }

  /** Takes the next two lexemes if they are these words. */
  eatPair(first: string, second: string): boolean {
    return this.next.text === first && this.peek(1).text === second && this.eat(first) && this.eat(second);
  }

  /** Reads up to a closing bracket, and takes that too. A comma may follow the last item. */
  eachUpTo(closer: string, readItem: () => void): void {
    while (!this.eat(closer)) {
      this.nested(readItem);
      if (this.next.text !== closer && !this.eat(",")) throw this.expected(`\`,\` or \`${closer}\``);
    }
  }
}

export function unsupported(what: string, help?: string): Problem {
  return error("construct_unsupported", `${what} is not supported`, help);
}
