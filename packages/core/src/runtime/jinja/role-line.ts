import { error, Fault } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Filter } from "../semantics.ts";
import { toText } from "./writing.ts";

/** For a pattern: the words that Prompty's engines take for a role. */
export const ROLE_WORDS = "system|user|assistant|developer|function|tool";

const ROLE = /* @__PURE__ */ new RegExp(`^\\s*(?:${ROLE_WORDS})\\s*$`, "i");

/** Guards a `.prompty` line such as `{{ turn.role }}:`, with which Prompty would start a message. No value can here. */
export const NO_ROLE: Filter = {
  name: "no role",
  summary: "The value itself, unless it names a role",
  example: "",
  apply(value, _args, rules) {
    const text = toText(value, rules);
    if (!ROLE.test(text)) return value;
    const help =
      'put `user:` and `assistant:` on lines of their own, under {% if turn.role == "user" %} and {% else %}';
    throw new Fault(
      error("role_invalid", `this value is ${quote(text.trim())}, but no value can start a message`, help),
    );
  },
};
