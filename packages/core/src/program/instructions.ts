import type { Problem } from "../diagnostics/diagnostic.ts";
import type { Range } from "../source/source.ts";
import type { Expression } from "./expressions.ts";

/** What every syntax lowers to. An instruction's range is its tag; for a block, the opening tag. */
export type Instruction =
  | Text
  | Placeholder
  | FreeText
  | Constant
  | Print
  | If
  | For
  | Assignment
  | Capture
  | Scope
  | Include
  | Reference
  | Section
  | StartMessage
  | History
  | Media
  | Cache
  | Shell
  | Fail
  | Broken;

/** Prints its range of the file. */
export interface Text extends Range {
  kind: "text";
}

/** Prints the text, number or boolean that the caller passed under exactly this name. */
export interface Placeholder extends Range {
  kind: "placeholder";
  name: string;
  /** With `warn` and `keep`, the tag stays as it is written. */
  whenMissing: "fail" | "warn" | "keep";
  /** Replaces the usual help, for a tag that was probably never meant as a name. */
  help?: string;
}

/** `$ARGUMENTS`, or with an index `$ARGUMENTS[N]`. */
export interface FreeText extends Range {
  kind: "freeText";
  index: number | null;
  /** Stands at the end of an `agent` body that has no marker of its own, with an empty range. */
  appended: boolean;
  /** Written as an agent's `$1`, which stays as it is if there is no such value. */
  isNumbered?: true;
  /** Prints the free values after `index` too. */
  takesRest?: true;
}

/** Prints a value that was known when the template was compiled, such as that of `${public.name}`. */
export interface Constant extends Range {
  kind: "constant";
  text: string;
  /** The argument that its span names. */
  argument: string;
}

/** Prints the value of an expression. */
export interface Print extends Range {
  kind: "print";
  value: Expression;
  /** Printed when the value is absent, in a syntax where that is no error. */
  standIn?: string;
  /** Handlebars would add a number that a `second` prints to one that a `first` has just printed, so that is an error. */
  addend?: "first" | "second";
  clip?: Clipping;
}

/** How a budget may shorten a value. The lowest priority goes first. */
export interface Clipping {
  priority: number;
  keep: "start" | "end";
}

/** The instructions that one tag of a block leads into. */
export interface Arm extends Range {
  body: Instruction[];
}

/** An `if` or an `elif`. */
export interface ConditionalArm extends Arm {
  condition: Expression;
  /** The condition as it is written. */
  label: string;
  /** It holds for the number 0 too. */
  includesZero?: true;
}

/** Runs the first arm whose condition holds. */
export interface If extends Range {
  kind: "if";
  arms: ConditionalArm[];
  otherwise: Arm | null;
}

/** Runs its body for each item of a list or each key of a dict, and `otherwise` if there is none. */
export interface For extends Arm {
  kind: "for";
  value: Expression;
  key: string | null;
  name: string;
  /** Takes each item apart into these, besides binding it whole to `name`. */
  unpack?: Target[];
  /** Only the items that pass get a turn, and count in `loop`. */
  filter?: Expression;
  /** The name of the turn's record, if that is not `loop`. */
  turn?: string;
  /** A budget may drop its last turns. */
  priority?: number;
  otherwise: Arm | null;
}

/** A name, or the targets that the items of a list go to. */
export type Target = string | Target[];

/** Binds names up to the end of the loop turn, block or file that it stands in. An `if` does not end them. */
export interface Assignment extends Range {
  kind: "set";
  target: Target;
  value: Expression;
}

/** Like an assignment, of the text that its body gives. */
export interface Capture extends Arm {
  kind: "capture";
  name: string;
}

/** Binds names for its body. */
export interface Scope extends Arm {
  kind: "scope";
  bindings: Binding[];
  /** A budget may drop it whole. */
  priority?: number;
}

/** A pair of `with`, or an argument of a section. */
export interface Binding extends Range {
  name: string;
  value: Expression;
}

/** Runs a partial, which sees the names in scope and the bindings. */
export interface Include extends Range {
  kind: "include";
  path: Expression;
  bindings: Binding[];
  /** What goes in front of the lines that it prints. */
  indent?: string;
  /** It prints nothing if there is no such file. */
  isOptional?: true;
  /** The partial that it runs, where the compiler has settled that, as for a block of Jinja. */
  key?: string;
}

/** Prints what a `>>>` line names. */
export interface Reference extends Range {
  kind: "reference";
  key: string;
}

/** Lays its body out to suit the model. */
export interface Section extends Arm {
  kind: "section";
  name: string;
  bindings: Binding[];
}

/** Whose message it is. */
export type Role = "system" | "user" | "assistant";

/** Ends the message that is being written, and starts another. */
export interface StartMessage extends Range {
  kind: "role";
  role: Role;
  /** After other text on its line, it is only text itself: a role line of Prompty that follows a tag. */
  needsLineStart?: true;
}

/** Adds a list of earlier messages, and starts a user's message after them. */
export interface History extends Range {
  kind: "messages";
  value: Expression;
  /** A budget may drop its oldest exchanges. */
  priority?: number;
}

/** Adds an image, a PDF or audio to the message. A literal that is no URL names a file of the program. */
export interface Media extends Range {
  kind: "media";
  value: Expression;
  type: Expression | null;
  /** A `type` that is missing or empty counts as not given. */
  isTypeOptional?: true;
}

/** How long a provider should keep a cached prefix. */
export type CacheLifetime = "5m" | "1h";

/** Marks the end of a prefix that the provider should cache. */
export interface Cache extends Range {
  kind: "cache";
  lifetime: CacheLifetime;
}

/** A command for a coding agent to run. cuecard only prints it. */
export interface Shell extends Range {
  kind: "shell";
  command: string;
}

/** A mistake that counts only if a render reaches it, such as a `${public.…}` that names nothing. */
export interface Fail extends Range {
  kind: "fail";
  problem: Problem;
}

/** What stood under a tag with a mistake. It never runs, but the names in it still count as read. */
export interface Broken extends Arm {
  kind: "broken";
}
