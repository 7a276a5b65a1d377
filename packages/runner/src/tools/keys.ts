import { MARK } from "../model/redact.ts";
import { refused } from "./catalogue.ts";
import type { ToolOptions } from "./options.ts";

const WAY_AROUND = "use edit_file on the text around it";

export function requireNoKey(text: string, { secrets }: ToolOptions): void {
  if (secrets(text) !== text)
    throw refused(`the text holds an API key, which is never written to a file: ${WAY_AROUND}`);
}

/** A model that read the mark in place of a key would write it back, and the key would be lost. */
export function requireNoNewMark(before: string, after: string, { secrets, hasHiddenKey }: ToolOptions): void {
  if (after.split(MARK).length <= before.split(MARK).length) return;
  if (secrets(before) !== before || hasHiddenKey?.()) {
    throw refused(`${MARK} stands for an API key that you were not shown, and must not take its place: ${WAY_AROUND}`);
  }
}
