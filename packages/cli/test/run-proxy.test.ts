import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer as createProxy, type Server } from "node:http";
import { createServer } from "node:https";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { KEYS, project } from "./run-support.ts";

const REPLY = { choices: [{ index: 0, delta: { content: "Through the tunnel." }, finish_reason: "stop" }] };
const SELF_SIGN =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=localhost " +
  "-addext subjectAltName=DNS:localhost -keyout key.pem -out cert.pem";

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

/** A model's server with a certificate of its own making, and a proxy that tunnels to that server alone. */
async function behindProxy() {
  const box = await project();
  execFileSync("openssl", SELF_SIGN.split(" "), { cwd: box.root, stdio: "pipe" });
  const keys: unknown[] = [];
  const port = await listen(
    createServer({ key: box.read("key.pem"), cert: box.read("cert.pem") }, ({ headers }, response) => {
      keys.push([headers.authorization, headers["proxy-authorization"]]);
      response.writeHead(200, { "content-type": "text/event-stream" }).end(`data: ${JSON.stringify(REPLY)}\n\n`);
    }),
  );
  const tunnels: unknown[] = [];
  const carried: Buffer[] = [];
  const proxyPort = await listen(
    createProxy().on("connect", ({ url, headers }, socket) => {
      tunnels.push([url, headers["proxy-authorization"]]);
      socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
      socket.on("data", (bytes: Buffer) => carried.push(bytes));
      pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
    }),
  );
  box.env.COMPATIBLE_BASE_URL = `https://localhost:${port}/v1`;
  box.env.HTTPS_PROXY = `http://me:open-sesame@127.0.0.1:${proxyPort}`;
  return { ...box, port, keys, tunnels, carried };
}

test("a reply comes through HTTPS_PROXY, which gets its login and can read nothing", async () => {
  const { env, path, run, port, keys, tunnels, carried } = await behindProxy();
  env.NODE_EXTRA_CA_CERTS = path("cert.pem");
  const { status, stdout } = await run("t.md", "--model", "compatible:m");
  expect({ status, stdout }).toEqual({ status: 0, stdout: "Through the tunnel.\n" });
  expect(tunnels).toEqual([[`localhost:${port}`, `Basic ${btoa("me:open-sesame")}`]]);
  expect(keys).toEqual([[`Bearer ${KEYS.COMPATIBLE_API_KEY}`, undefined]]);
  const bytes = Buffer.concat(carried).toString("latin1");
  expect(bytes.length).toBeGreaterThan(1000);
  expect(bytes).not.toMatch(/Say hello|Bearer/);
});

test("a certificate that is not trusted gets no key, and the help says how to trust it", async () => {
  const { run, keys, tunnels } = await behindProxy();
  const { status, stderr } = await run("t.md", "--model", "compatible:m");
  expect([status, keys, tunnels.length]).toEqual([1, [], 1]);
  expect(stderr).toMatch(/self.signed certificate.*NODE_EXTRA_CA_CERTS/s);
});
