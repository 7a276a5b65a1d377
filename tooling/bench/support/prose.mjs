const SENTENCES = [
  "Read the whole change before you comment on any part of it. ",
  "Report what would break for a user first, and matters of taste last. ",
  "Quote the line that you mean, and say what you would write instead. ",
  "If the tests do not cover a branch, name the input that reaches it.\n",
];

/**
 * Exactly `length` bytes of instructions, with nothing that any engine reads as a tag.
 * @param {number} length
 * @returns {string}
 */
export function prose(length) {
  return `${"".padEnd(length - 1, SENTENCES.join(""))}.`;
}
