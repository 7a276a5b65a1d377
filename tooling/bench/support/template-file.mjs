import { prose } from "./prose.mjs";

/**
 * A template as people keep it: front matter with a description and two declared arguments, `file` and `focus`.
 * @param {string} description
 * @param {number} bytes
 * @returns {string}
 */
export function templateFile(description, bytes) {
  const start = `---
description: ${description}
arguments:
  file: The file to review
  focus:
    description: What to look at first
    default: correctness
---
Review {{file}} for {{focus}}.

`;
  return `${start}${prose(bytes - start.length - 1)}\n`;
}
