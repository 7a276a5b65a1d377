// The names that the engine itself gives a meaning.

/** The marker of free text, which is also its name in spans and in written values. */
export const FREE_TEXT = "$ARGUMENTS";

/** The model, in the syntaxes that know one. */
export const MODEL_NAME = "llm";

/** The turn of the innermost loop. */
export const LOOP_NAME = "loop";

/** The earlier messages, which Dotprompt's `{{history}}` reads. */
export const HISTORY_NAME = "history";
