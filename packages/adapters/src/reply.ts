import {
  CuecardError,
  conform,
  locateInRequest,
  Misfit,
  type ModelRequest,
  type Problem,
  problemOf,
  quote,
} from "@cuecard/core/requests";
import { error } from "./catalogue.ts";
import { withoutAddedNulls } from "./schemas/nulls.ts";

/** A model that is not held to the schema often fences its JSON. */
const FENCED = /^```(?:json)?[ \t\r]*\n(.*)```$/is;

/** The reply's JSON, checked against the request's output schema. Throws a `CuecardError` that names the path that does not fit. */
export function parseReply<Output>(request: ModelRequest<Output>, text: string | null | undefined): Output {
  const { outputSchema } = request;
  if (!outputSchema)
    throw failure(
      request,
      error("output_undeclared", "the request has no output schema", "add `output.schema` to the front matter"),
    );
  const json = readJson(request, text);
  let value: unknown;
  try {
    value = conform(withoutAddedNulls(json, outputSchema), outputSchema);
  } catch (thrown) {
    throw failure(request, problemOf(thrown));
  }
  if (!(value instanceof Misfit)) return value as Output;
  const subject = value.steps.length === 0 ? "the reply" : `${quote(value.pathFrom(""))} in the reply`;
  throw failure(
    request,
    error("reply_invalid", `${subject} ${value.complaint}`, "ask again, or loosen the output schema"),
  );
}

function readJson(request: ModelRequest, text: unknown): unknown {
  const invalid = (message: string, help: string): CuecardError =>
    failure(request, error("reply_invalid", message, help));
  if (typeof text !== "string" && text !== null && text !== undefined)
    throw invalid("the reply is not text", "pass the reply's text, and not the SDK's whole response");
  const trimmed = text?.trim();
  if (!trimmed)
    throw invalid("the reply is empty", "the model may have called a tool or refused: look at why it stopped");
  const json = FENCED.exec(trimmed)?.[1] ?? trimmed;
  try {
    return JSON.parse(json);
  } catch (thrown) {
    if (!/^\s*[[{]/.test(json))
      throw invalid(`the reply is not JSON: ${quote(json)}`, "the model may have refused: look at why it stopped");
    throw invalid(
      `the reply's JSON is broken: ${(thrown as Error).message}`,
      "if the reply was cut short, raise `maxOutputTokens`",
    );
  }
}

function failure(request: ModelRequest, problem: Problem): CuecardError {
  return new CuecardError([locateInRequest(request, problem, "output")]);
}
