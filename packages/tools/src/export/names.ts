/** Drops accents. What `unwanted` matches becomes one hyphen, and no hyphen or dot stays at an end. */
export function slug(text: string, unwanted: RegExp): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(unwanted, "-")
    .replace(/^[-.]+|(?<![-.])[-.]+$/g, "");
}

/** Whether `slug` drops letters or digits, and not only their accents. */
export function losesLetters(text: string): boolean {
  return /(?!\p{ASCII})[\p{L}\p{N}]/u.test(text.normalize("NFKD"));
}

/** A command's name is its path. No step of it can be `..`, or empty. */
export function commandName(name: string): string | null {
  const steps = name
    .split(/[/\\:]/)
    .map((step) => slug(step, /[^\w.-]+/g))
    .filter((step) => step !== "");
  return steps.length > 0 && steps.every((step) => step.length <= 200) ? steps.join("/") : null;
}

export const COMMAND_NAME_RULE =
  "a command's name is made of ASCII letters, digits, `_`, `.` and `-`, at most 200 between slashes";
