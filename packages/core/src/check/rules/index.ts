import type { CATALOGUE } from "../../diagnostics/catalogue.ts";
import type { Rule } from "../rule.ts";
import { argumentHint, skillDescription, skillName } from "./agent-front-matter.ts";
import { undeclaredNames, unusedDeclarations } from "./declarations.ts";
import { foreignLogic } from "./foreign-logic.ts";
import { frontMatterTags } from "./front-matter-tags.ts";
import { invisibleCharacters } from "./invisible-characters.ts";
import { lostAssignments } from "./lost-assignments.ts";
import { capabilityConditions, modelComparisons } from "./model-conditions.ts";
import { replacedDollars } from "./replaced-dollars.ts";
import { undeclaredFields } from "./undeclared-fields.ts";
import { unguardedArguments } from "./unguarded-arguments.ts";
import { unknownChoices } from "./unknown-choices.ts";

/** Each rule, by the code that it reports. */
export const RULES: { readonly [Code in keyof typeof CATALOGUE]?: Rule } = {
  argument_hint_invalid: argumentHint,
  argument_undeclared: undeclaredNames,
  argument_unguarded: unguardedArguments,
  assignment_lost: lostAssignments,
  capabilities_overused: capabilityConditions,
  character_invisible: invisibleCharacters,
  choice_unknown: unknownChoices,
  condition_names_model: modelComparisons,
  declaration_unused: unusedDeclarations,
  dollar_replaced: replacedDollars,
  field_undeclared: undeclaredFields,
  front_matter_tag: frontMatterTags,
  logic_foreign: foreignLogic,
  skill_description_invalid: skillDescription,
  skill_name_invalid: skillName,
};

/** The rules whose findings come from `validate`. */
export const VALIDATION_RULES: readonly string[] = [
  "filter_unknown",
  "front_matter_lenient",
  "include_cycle",
  "include_missing",
  "reference_unknown",
];
