// A project to try, and the ways of comparing what an agent sent with what cuecard prints.

import { expect } from "vitest";
import { type Files, Sandbox } from "../support/sandbox.ts";
import type { Exchange } from "./agents.ts";

/** Agents put words of their own around a prompt, so ours lie between two lines that mark them. */
export function marked(...lines: string[]): string {
  return ["BEGIN", ...lines, "END"].join("\n");
}

export function promptIn({ texts, stderr }: Exchange): string {
  const prompt = /BEGIN.*END/s.exec(texts.findLast((text) => text.includes("BEGIN")) ?? "")?.[0];
  if (prompt === undefined) throw new Error(`the prompt did not reach the model: ${JSON.stringify(texts)}\n${stderr}`);
  return prompt;
}

export async function projectWith(files: Files): Promise<Sandbox> {
  const box = new Sandbox();
  box.write({ "cuecard.yaml": "", ...files });
  await box.run("git", ["init", "--quiet"]);
  return box;
}

/** What cuecard prints, when it must not fail. */
export async function printed(box: Sandbox, ...words: string[]): Promise<string> {
  const { isSuccess, stdout, stderr } = await box.cuecard(...words);
  expect(isSuccess, stderr).toBe(true);
  return stdout.trimEnd();
}

export function rendered(box: Sandbox, ...words: string[]): Promise<string> {
  return printed(box, "render", "--no-stdin", ...words);
}

/** Does what a list of inputs asks of the model, after checking that the model was given the list. */
export function withInputsTaken(exchange: Exchange, values: Readonly<Record<string, string>>): string {
  return Object.entries(values).reduce((prompt, [name, value]) => {
    expect(exchange.texts.join("\n")).toContain(`\n- <${name}> (`);
    return prompt.replaceAll(`<${name}>`, () => value);
  }, promptIn(exchange));
}
