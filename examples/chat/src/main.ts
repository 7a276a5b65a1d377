import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { createInterface } from "node:readline";
import OpenAI from "openai";
import { Chat } from "./chat.js";
import type { SupportArguments } from "./prompts.js";

const chat = new Chat(new OpenAI(), { name: process.argv[2] ?? "a customer" });
let photo: SupportArguments["photo"];

console.error("Ask a question. `/photo FILE` attaches an image to the next one.");
for await (const line of createInterface({ input: process.stdin })) {
  try {
    if (line.startsWith("/photo ")) {
      const path = line.slice("/photo ".length);
      photo = { data: await readFile(path), mediaType: `image/${extname(path).slice(1).toLowerCase()}` };
    } else if (line.trim() !== "") {
      const attached = photo;
      photo = undefined;
      const { answer, status } = await chat.ask(line, attached);
      console.log(`${answer} [${status}]`);
    }
  } catch (thrown) {
    console.error(thrown instanceof Error ? thrown.message : thrown);
  }
}
