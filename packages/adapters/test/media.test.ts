import { runInNewContext } from "node:vm";
import { toBase64 } from "@exodus/bytes/base64.js";
import { expect, test, vi } from "vitest";
import { APIS, dialogue, messagesOf, requestOf, send } from "./support.ts";

vi.mock("@exodus/bytes/base64.js", { spy: true });

const BYTES = new Uint8Array([1, 2, 3, 4]);
const BASE64 = "AQIDBA==";
const URL_OF_PDF = "https://example.com/a.pdf";
const URL_OF_ANY = "https://example.com/a";
const inline = (mediaType) => ({ data: BYTES, mediaType });

function sendFile(api, file, tag = "{{ media file }}") {
  const { body, found } = send(api, requestOf(`See\n${tag}`, {}, { file }));
  const message = body && messagesOf(body)[0];
  return { part: (message?.content ?? message?.parts)?.[1], found };
}

test.each([
  [
    "chat",
    inline("application/pdf"),
    { type: "file", file: { filename: "document.pdf", file_data: `data:application/pdf;base64,${BASE64}` } },
  ],
  ["chat", inline("audio/mpeg"), { type: "input_audio", input_audio: { data: BASE64, format: "mp3" } }],
  ["chat", inline("audio/x-wav"), { type: "input_audio", input_audio: { data: BASE64, format: "wav" } }],
  ["chat", URL_OF_ANY, { type: "image_url", image_url: { url: URL_OF_ANY } }],
  [
    "responses",
    inline("application/pdf"),
    { type: "input_file", filename: "document.pdf", file_data: `data:application/pdf;base64,${BASE64}` },
  ],
  ["responses", URL_OF_PDF, { type: "input_file", file_url: URL_OF_PDF }],
  ["responses", URL_OF_ANY, { type: "input_image", image_url: URL_OF_ANY, detail: "auto" }],
  [
    "anthropic",
    inline("image/jpg"),
    { type: "image", source: { type: "base64", media_type: "image/jpeg", data: BASE64 } },
  ],
  [
    "anthropic",
    inline("application/pdf"),
    { type: "document", source: { type: "base64", media_type: "application/pdf", data: BASE64 } },
  ],
  ["anthropic", URL_OF_PDF, { type: "document", source: { type: "url", url: URL_OF_PDF } }],
  ["anthropic", URL_OF_ANY, { type: "image", source: { type: "url", url: URL_OF_ANY } }],
  ["gemini", inline("audio/flac"), { inlineData: { mimeType: "audio/flac", data: BASE64 } }],
  ["gemini", "gs://bucket/a.mp4", { fileData: { fileUri: "gs://bucket/a.mp4", mimeType: "video/mp4" } }],
  ["aiSdk", inline("image/png"), { type: "file", data: BYTES, mediaType: "image/png" }],
  ["aiSdk", URL_OF_ANY, { type: "file", data: URL_OF_ANY, mediaType: "image/*" }],
])("%s takes %j", (api, file, part) => {
  expect(sendFile(api, file)).toStrictEqual({ part, found: [] });
});

test.each([
  ["chat", inline("image/svg+xml")],
  ["chat", inline("audio/flac")],
  ["chat", URL_OF_PDF],
  ["chat", "https://example.com/a.mp3"],
  ["chat", "s3://bucket/a.png"],
  ["responses", inline("audio/wav")],
  ["responses", "gs://bucket/a.pdf"],
  ["anthropic", inline("audio/wav")],
  ["anthropic", inline("image/*")],
  ["anthropic", "gs://bucket/a.png"],
  ["gemini", inline("image/gif")],
  ["gemini", "s3://bucket/a.png"],
])("%s refuses %j, at its tag", (api, file) => {
  expect(sendFile(api, file).found).toEqual(["media_unsupported@5"]);
});

test("Gemini is sent no guess at the type of a URL", () => {
  expect(sendFile("gemini", URL_OF_ANY)).toEqual({
    part: { fileData: { fileUri: URL_OF_ANY } },
    found: ["media_untyped@5"],
  });
});

test.each(APIS)("%s takes no file from the system, and only Gemini one from the assistant", (api) => {
  const from = (role) =>
    send(api, requestOf(dialogue(`${role}:See`, "{{ media file }}", "user:Hi"), {}, { file: inline("image/png") }))
      .found;
  expect(from("system")).toEqual(["media_unsupported@5"]);
  expect(from("assistant")).toEqual(api === "gemini" ? [] : ["media_unsupported@5"]);
});

test.each([
  ["a view into a larger buffer", new Uint8Array([9, 1, 2, 3, 4, 9]).subarray(1, 5)],
  ["a Buffer", Buffer.from(BYTES)],
  ["bytes of another realm", runInNewContext("new Uint8Array([1, 2, 3, 4])")],
  ["base64 without its padding", { data: "AQIDBA" }],
  ["a data URL of another type", `data:application/octet-stream;base64,${BASE64}`],
])("%s gives the same image", (_name, file) => {
  const tag = '{{ media file type="image/png" }}';
  expect(sendFile("anthropic", file, tag).part.source).toEqual({
    type: "base64",
    media_type: "image/png",
    data: BASE64,
  });
  expect(sendFile("chat", file, tag).part.image_url.url).toBe(`data:image/png;base64,${BASE64}`);
});

test("the tag's type wins over a data URL's for the AI SDK too", () => {
  const { part } = sendFile(
    "aiSdk",
    `data:application/octet-stream;base64,${BASE64}`,
    '{{ media file type="image/png" }}',
  );
  expect(part).toEqual({ type: "file", data: BASE64, mediaType: "image/png" });
});

test.each(APIS)("%s encodes bytes at most once for a call, and sees a buffer that was filled again", (api) => {
  const data = new Uint8Array(3);
  const request = requestOf("{{ media file }}{{ media file }}", {}, { file: { data, mediaType: "image/png" } });
  toBase64.mockClear();
  const before = JSON.stringify(send(api, request).body);
  // The AI SDK is handed the bytes, and encodes them itself.
  expect(toBase64).toHaveBeenCalledTimes(api === "aiSdk" ? 0 : 1);
  data.fill(255);
  expect(JSON.stringify(send(api, request).body)).not.toBe(before);
});
