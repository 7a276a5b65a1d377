import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../src/model/connect.ts";
import { redactor } from "../src/model/redact.ts";
import { reply, serve, turn } from "./model-server.ts";

/** Forwards plain requests to `target` alone, and refuses every tunnel. */
async function proxyTo(target) {
  const seen = [];
  const note = ({ method, url, headers }) => seen.push({ method, url, login: headers["proxy-authorization"] });
  const proxy = createServer((request, response) => {
    note(request);
    const { method, headers } = request;
    const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    request.pipe(forward(`${target}/chat/completions`, { method, headers }, relay));
  }).on("connect", (request, socket) => {
    note(request);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  return { host: `127.0.0.1:${proxy.address().port}`, seen };
}

test.each([
  ["compatible", (host) => ({ HTTP_PROXY: `http://${host}` }), 1],
  ["compatible", (host) => ({ http_proxy: host, NO_PROXY: "localhost" }), 1],
  ["compatible", (host) => ({ HTTP_PROXY: host, NO_PROXY: "localhost, 127.0.0.1" }), 0],
  ["compatible", (host) => ({ HTTP_PROXY: host, no_proxy: "*" }), 0],
  ["compatible", (host) => ({ HTTPS_PROXY: host }), 0],
  ["ollama", (host) => ({ HTTP_PROXY: host }), 0],
])("%s with %s", async (provider, variablesFor, proxied) => {
  const { url } = await serve(reply({ text: ["o", "k"] }));
  const proxy = await proxyTo(url);
  const variables = { [`${provider.toUpperCase()}_BASE_URL`]: url, ...variablesFor(proxy.host) };
  expect((await turn(`${provider}:m`, url, { variables })).reply).toBe("ok");
  expect(proxy.seen).toMatchObject(Array(proxied).fill({ method: "POST", url: `${url}/chat/completions` }));
});

test("an https address is asked for as a tunnel, with the proxy's login, which is hidden", async () => {
  const server = await serve(reply({ text: ["ok"] }));
  const proxy = await proxyTo(server.url);
  const environment = {
    COMPATIBLE_BASE_URL: server.url.replace("http:", "https:"),
    HTTPS_PROXY: `http://me:open-sesame@${proxy.host}`,
  };
  const { send } = await connect("compatible:m", { environment });
  await expect(send({ prompt: [] })).rejects.toThrow();
  const login = `Basic ${btoa("me:open-sesame")}`;
  expect(proxy.seen).toEqual([{ method: "CONNECT", url: new URL(server.url).host, login }]);
  expect(redactor(environment).text("open-sesame")).toBe("[redacted]");
});

test("a proxy that cannot be used is named, and not passed over", async () => {
  const environment = { COMPATIBLE_BASE_URL: "http://127.0.0.1:1/v1", HTTP_PROXY: "socks5://127.0.0.1:1" };
  await expect(connect("compatible:m", { environment })).rejects.toThrow("HTTP_PROXY is not an http or https URL");
});
