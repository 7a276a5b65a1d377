// Fitting a retrieval prompt into a budget, beside one count of the whole prompt.
/** @import { Sampler } from "../support/sampling.mjs" */
import assert from "node:assert/strict";
import { compile } from "@cuecard/core";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { prose } from "../support/prose.mjs";
import { describeSampling, figure, printReport, table, targetTable, withSpread } from "../support/report.mjs";
import { interleave } from "../support/sampling.mjs";

const ROUNDS = 15;
const TOKENS = 8000;
const PROMPT = compile(
  `{{ role "system" }}${prose(1500)}
{{ messages history priority=1 }}
{{ for doc in docs priority=2 }}
<doc title="{{ doc.title }}">{{ doc.text }}</doc>
{{ end }}
{{ question }}`,
  { syntax: "rich" },
);

const [usual, tenfold] = [inputOf(1), inputOf(10)];
const timeOf = await interleave([usual.count, usual.fit, tenfold.count, tenfold.fit], ROUNDS);

printReport("Budgets", [
  `${describeSampling(ROUNDS)} Documents and messages are of uneven length, and tokens are counted in o200k_base.`,
  table(
    ["Input", "Tokens", "One count, ms", `Fitting into ${figure(TOKENS)}, ms`, "Calls of count"],
    [usual, tenfold].map(({ name, tokens, count, fit, calls }) => [
      name,
      figure(tokens),
      withSpread(timeOf(count)),
      withSpread(timeOf(fit)),
      String(calls),
    ]),
  ),
  targetTable([
    {
      what: "Time to fit, over one count of the whole prompt",
      value: timeOf(usual.fit).median / timeOf(usual.count).median,
      unit: "×",
      bound: "at most",
      must: 10,
    },
    {
      what: "Time to fit ten times the input",
      value: timeOf(tenfold.fit).median / timeOf(usual.fit).median,
      unit: "×",
      bound: "at most",
      must: 15,
    },
  ]),
]);

/**
 * @param {number} scale
 * @returns {{ name: string, tokens: number, calls: number, count: Sampler, fit: Sampler }}
 */
function inputOf(scale) {
  const docs = Array.from({ length: 200 * scale }, (_, index) => ({
    title: `Page ${index}`,
    text: prose(200 + ((index * 7919) % 1600)),
  }));
  const history = Array.from({ length: 200 * scale }, (_, index) => ({
    role: index % 2 ? "assistant" : "user",
    content: prose(40 + ((index * 104729) % 600)),
  }));
  const values = { docs, history, question: "What changed?" };
  const whole = PROMPT.render(values);

  let calls = 0;
  const counting = (/** @type {string} */ text) => {
    calls++;
    return countTokens(text);
  };
  const fitted = countTokens(PROMPT.render(values, { budget: { tokens: TOKENS, count: counting } }));
  assert.ok(fitted <= TOKENS && fitted > 0.9 * TOKENS, `the result has ${fitted} tokens`);
  return {
    name: `${figure(docs.length)} documents, ${figure(history.length / 2)} exchanges`,
    tokens: countTokens(whole),
    calls,
    count: timed(() => countTokens(whole)),
    fit: timed(() => PROMPT.request(values, { budget: { tokens: TOKENS, count: countTokens } })),
  };
}

/**
 * @param {() => unknown} call
 * @returns {Sampler}
 */
function timed(call) {
  return () => {
    const start = performance.now();
    call();
    return performance.now() - start;
  };
}
