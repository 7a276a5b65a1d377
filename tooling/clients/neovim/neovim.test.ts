import { readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CUECARD, Sandbox } from "../support/sandbox.ts";

const MANUAL = readFileSync(join(import.meta.dirname, "../../../docs/editors.md"), "utf8");

/** As saved on Windows, with characters that Neovim and the protocol count differently. */
function review(tone: string, filter: string, item: string): string {
  const lines = [
    "\ufeff---",
    "arguments:",
    `  ${tone}: How to sound`,
    "  docs: { items: { title: string, text: string } }",
    "---",
    `😀 é {{ ${tone} | ${filter} }}`,
    '{{ include "parts/voice.prompt" }}',
    "{{ for doc in docs }}",
    `😀 - ${item}`,
    "{{ end }}",
  ];
  return lines.map((line) => `${line}\r\n`).join("");
}

test("with the manual's lines, Neovim shows a diagnostic, repairs it, completes, jumps into a partial and renames", async () => {
  const neovim = process.env.NEOVIM;
  if (!neovim) throw new Error("Neovim is not installed; start these tests with `npm run test:clients`");
  const box = new Sandbox();
  box.write({ "init.lua": /```lua\n(.*?)```/s.exec(MANUAL)?.[1] ?? "" }, box.home);
  symlinkSync(CUECARD, join(box.home, "cuecard"));
  box.write({
    "cuecard.yaml": "",
    "templates/review.prompt": review("tone", "uper", ""),
    "templates/parts/voice.prompt": "😀 Be {{ tone }}.\n",
    "templates/review.test.yaml": "- name: dry\n  arguments: { tone: dry, docs: [] }\n",
  });

  const { stdout, stderr, isSuccess } = await box.run(
    neovim,
    [
      "--headless",
      "-n",
      "-i",
      "NONE",
      "-u",
      join(box.home, "init.lua"),
      "-S",
      join(import.meta.dirname, "session.lua"),
    ],
    { PATH: `${box.home}:${dirname(process.execPath)}:/usr/bin:/bin` },
  );
  expect(isSuccess, stderr).toBe(true);
  expect(JSON.parse(stdout)).toEqual({
    diagnostics: [{ code: "filter_unknown", marked: "uper" }],
    colour: "function",
    offered: ["title"],
    jumped_to: "templates/parts/voice.prompt",
  });
  const saved = (name: string): string => readFileSync(join(box.project, "templates", name), "utf8");
  expect(saved("review.prompt")).toBe(review("mood", "upper", "{{ doc.title }}"));
  expect(saved("parts/voice.prompt")).toBe("😀 Be {{ mood }}.\n");
  expect(saved("review.test.yaml")).toBe("- name: dry\n  arguments: { mood: dry, docs: [] }\n");
});
