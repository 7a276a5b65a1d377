import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLI, newApp, ROOT } from "./app.ts";

function chatApp(files = {}) {
  const app = newApp(files);
  cpSync(join(ROOT, "examples/chat"), app.root, { recursive: true });
  return app;
}

test("the chat's templates are sound, and its generated file is current", async () => {
  const { node } = chatApp();
  await node([CLI, "check", "--strict"]);
  expect((await node([CLI, "generate", "-o", "src/prompts.ts", "--check"])).stderr).toContain("is up to date");
});

test("the chat sends an image, answers a tool call, keeps its history and refuses a wrong reply", async () => {
  const says = (reply) => ({ role: "assistant", content: JSON.stringify(reply), refusal: null });
  const call = { id: "call_1", type: "function", function: { name: "find_order", arguments: '{"number":1042}' } };
  const replies = [
    { role: "assistant", content: null, refusal: null, tool_calls: [call] },
    says({ answer: "A new teapot is on its way.", status: "solved" }),
    says({ answer: "Hm.", status: "bored" }),
    says({ answer: "I will ask the staff.", status: "needs_staff" }),
  ];
  const bodies = [];
  const server = createServer(async (request, response) => {
    const count = bodies.push(JSON.parse(Buffer.concat(await request.toArray()).toString()));
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices: [{ message: replies[count - 1] }] }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");

  const { node } = chatApp({ "teapot.png": "shards" });
  await node([join(ROOT, "node_modules/typescript/bin/tsc")]);
  const { stdout, stderr } = await node(["dist/main.js", "Ada"], {
    env: { OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}`, OPENAI_API_KEY: "none" },
    input: "/photo teapot.png\nOrder 1042 broke.\nAnd now?\nA refund, please.\n",
  });

  expect(stdout).toBe("A new teapot is on its way. [solved]\nI will ask the staff. [needs_staff]\n");
  expect(stderr).toContain("`status` in the reply must be one of");
  expect(stderr).not.toContain("cuecard:");
  expect(bodies[0]).toMatchObject({
    model: "gpt-5",
    max_completion_tokens: 2000,
    tools: [{ function: { name: "find_order" } }],
    response_format: { json_schema: { schema: { required: ["answer", "status"] } } },
  });
  const conversation = [
    { role: "system", content: expect.stringMatching(/^You answer Ada.*Leave refunds/s) },
    {
      role: "user",
      content: [
        { type: "text", text: expect.stringMatching(/^Order 1042 broke\.\s*$/) },
        { type: "image_url", image_url: { url: `data:image/png;base64,${btoa("shards")}` } },
      ],
    },
    replies[0],
    { role: "tool", tool_call_id: "call_1", content: expect.stringContaining("Blue teapot") },
    replies[1],
  ];
  expect(bodies.map(({ messages }) => messages)).toEqual([
    conversation.slice(0, 2),
    conversation.slice(0, 4),
    [...conversation, { role: "user", content: "And now?" }],
    [...conversation, { role: "user", content: "A refund, please." }],
  ]);
});
