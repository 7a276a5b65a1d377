import { expect, test } from "vitest";
import { project } from "./run-support.ts";

const TRIAGE = `---
temperature: 0.2
maxOutputTokens: 99
stopSequences: [END]
tools: { find: { description: Finds, input: { email: string } } }
output: { schema: { queue(enum): [billing, bug], note?: string } }
---
{{ role "system" }}Sort tickets.{{ cache "5m" }}
{{ messages history }}
{{ role "user" }}{{ title }} {{ media "shot.png" }}`;
const ROW = JSON.stringify({
  title: "Crash",
  history: [
    { role: "user", content: "Hi" },
    { role: "assistant", content: "Yes?" },
  ],
});

test.each([
  ["openai:gpt-4.1", "openai", "openai-batch", ""],
  ["openai:gpt-5.6", "openai-responses", "openai-batch", "/responses"],
  ["anthropic:claude-sonnet-5-5", "anthropic", "anthropic-batch", ""],
])("for %s, --to %s, a line of %s and run --bare hold one request", async (model, to, format, suffix) => {
  const box = await project({ "triage.prompt": TRIAGE, "shot.png": "PNG", "row.json": ROW });
  const sent = [];
  await box.serve(async (request, response) => {
    sent.push(JSON.parse(Buffer.concat(await request.toArray()).toString()));
    response.writeHead(400).end();
  });
  box.env.OPENAI_BASE_URL += suffix;
  const printed = async (words) =>
    JSON.parse((await box.shell(`cuecard render triage.prompt --model ${model} ${words}`)).stdout);

  const body = await printed(`--args row.json --to ${to}`);
  const batch = await printed(`--each row.json --format ${format}`);
  await box.run("triage.prompt", "--args", "row.json", "--model", model, "--bare", "--no-stdin");

  expect(JSON.stringify(body)).toMatch(/(?=.*Sort tickets)(?=.*Yes\?)(?=.*UE5H)(?=.*billing)(?=.*Finds)(?=.*:99)/);
  expect(batch.body ?? batch.requests[0].params).toEqual(body);
  expect(sent.map(({ stream: _, stream_options: __, store: ___, ...rest }) => rest)).toEqual([body]);
});
