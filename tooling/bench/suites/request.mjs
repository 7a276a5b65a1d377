// `request` and each adapter: beside a render of the same prompt, and with a large image beside one base64 encoding.
/** @import { ModelRequest } from "@cuecard/core" */
/** @import { Sampler } from "../support/sampling.mjs" */
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { toAiSdk } from "@cuecard/adapters/ai-sdk";
import { toAnthropic } from "@cuecard/adapters/anthropic";
import { toGemini } from "@cuecard/adapters/gemini";
import { toOpenAI, toOpenAIResponses } from "@cuecard/adapters/openai";
import { parseTemplate } from "@cuecard/core";
import { CUECARD } from "../support/engines.mjs";
import { callSampler } from "../support/render-samplers.mjs";
import { describeSampling, printReport, table, targetTable, withSpread } from "../support/report.mjs";
import { interleave } from "../support/sampling.mjs";
import { LARGE } from "../support/workloads.mjs";

const ROUNDS = 25;
const SETTINGS = "---\nmaxOutputTokens: 500\n---\n";
const IMAGE = randomBytes(20_000_000);
const BASE64 = IMAGE.toString("base64");

/**
 * Each gives the content of the body's one message.
 * @type {Record<string, (request: ModelRequest) => unknown>}
 */
const ADAPTERS = {
  toOpenAI: (request) => toOpenAI(request, { model: "gpt-5" }).messages[0]?.content,
  toOpenAIResponses: (request) => Object(toOpenAIResponses(request, { model: "gpt-5" }).input?.[0]).content,
  toAnthropic: (request) => toAnthropic(request, { model: "claude-sonnet-4-5" }).messages[0]?.content,
  toGemini: (request) => {
    const part = Object(toGemini(request, { model: "gemini-2.5-pro" }).contents)[0].parts[0];
    return part.text ?? part;
  },
  toAiSdk: (request) => toAiSdk(request).messages[0]?.content,
};

const text = parseTemplate(SETTINGS + LARGE.source(CUECARD.dialect, { name: "", text: "" }));
const picture = parseTemplate(`${SETTINGS}{{ media image type="image/png" }}`, { syntax: "rich" });

const render = await callSampler("render", LARGE, (values) => text.render(values));
const requestAlone = await callSampler("request", LARGE, (values) => String(text.request(values).messages[0]?.content));
const encoding = imageSampler("base64", () => IMAGE.toString("base64"));
const imageAlone = imageSampler("request", () => picture.request({ image: IMAGE }).messages);
const rows = [];
for (const [name, adapt] of Object.entries(ADAPTERS)) {
  rows.push({
    name,
    text: await callSampler(name, LARGE, (values) => String(adapt(text.request(values)))),
    image: imageSampler(name, () => adapt(picture.request({ image: IMAGE }))),
  });
}
// Apart, so that the text's samples do not pay for collecting the images.
const textTime = await interleave([render, requestAlone, ...rows.map((row) => row.text)], ROUNDS);
const imageTime = await interleave([encoding, imageAlone, ...rows.map((row) => row.image)], ROUNDS);

printReport("Requests", [
  `${describeSampling(ROUNDS)} Writing the body as JSON is the SDK's work, and is not timed. ` +
    "toAiSdk hands an image's bytes on, for the AI SDK to encode.",
  table(
    ["Call", `${LARGE.name}, µs`, "20 MB image, ms"],
    [
      ["render", withSpread(textTime(render)), ""],
      ["One base64 encoding", "", withSpread(imageTime(encoding))],
      ["request", withSpread(textTime(requestAlone)), withSpread(imageTime(imageAlone))],
      ...rows.map((row) => [
        `request and ${row.name}`,
        withSpread(textTime(row.text)),
        withSpread(imageTime(row.image)),
      ]),
    ],
  ),
  targetTable(
    rows.flatMap((row) => [
      {
        what: `request and ${row.name}: time over a render's`,
        value: textTime(row.text).median / textTime(render).median,
        unit: "×",
        bound: "at most",
        must: 3,
      },
      {
        what: `request and ${row.name}: time for the image over one encoding's`,
        value: imageTime(row.image).median / imageTime(encoding).median,
        unit: "×",
        bound: "at most",
        must: 1.5,
      },
    ]),
  ),
]);

/**
 * The milliseconds of one call.
 * @param {string} label
 * @param {() => unknown} call
 * @returns {Sampler}
 */
function imageSampler(label, call) {
  assert.ok(holdsImage(call()), `${label} lost the image`);
  return () => {
    const start = performance.now();
    call();
    return performance.now() - start;
  };
}

/**
 * @param {unknown} value
 * @returns {boolean}
 */
function holdsImage(value) {
  if (value instanceof Uint8Array) return IMAGE.equals(value);
  return typeof value === "string" ? value.endsWith(BASE64) : Object.values(Object(value)).some(holdsImage);
}
