import type { Environment } from "@cuecard/core";
import { failure } from "@cuecard/core/diagnostics";
import { bodyToSend } from "./body.ts";
import { error } from "./catalogue.ts";
import { basicCredentials } from "./credentials.ts";

// In the order in which curl reads them.
const HTTP_PROXY = ["http_proxy", "HTTP_PROXY"];
const HTTPS_PROXY = ["https_proxy", "HTTPS_PROXY"];

/** The proxies' addresses, which may hold a password. */
export function proxyAddresses(environment: Environment): string[] {
  return [...HTTP_PROXY, ...HTTPS_PROXY].flatMap((name) => (environment[name] ? withScheme(environment[name]) : []));
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** The clients append a path to the base URL, so its query and credentials are put back here. */
export async function fetchFor(base: URL, environment: Environment): Promise<typeof fetch> {
  const basic = basicCredentials(base);
  const send = await proxiedFetch(base, environment);
  const ownHeaders: Record<string, string> = basic ? { authorization: `Basic ${basic}` } : {};
  return (url, init) =>
    (send ?? fetch)(withQueryOf(base, new URL(String(url))), {
      ...init,
      body: bodyToSend(init?.body),
      headers: { ...init?.headers, ...ownHeaders },
      // Following a redirect would hand the prompt, and a key's header, to another host.
      redirect: "manual",
    }).catch((thrown: unknown) => {
      // llama-server offers to keep a connection and then closes it, so each retry could meet another such one.
      if (isHangUp(thrown)) ownHeaders.connection = "close";
      throw thrown;
    });
}

function isHangUp(thrown: unknown): boolean {
  const { cause } = Object(thrown) as { cause?: { code?: string } };
  return /^(?:UND_ERR_SOCKET|ECONNRESET|EPIPE)$/.test(cause?.code ?? "");
}

function withQueryOf(base: URL, url: URL): string {
  for (const name of base.searchParams.keys()) url.searchParams.delete(name);
  url.search = [url.search.slice(1), base.search.slice(1)].filter(Boolean).join("&");
  return url.href;
}

async function proxiedFetch(base: URL, environment: Environment): Promise<typeof fetch | undefined> {
  const variable = (base.protocol === "https:" ? HTTPS_PROXY : HTTP_PROXY).find((name) => environment[name]?.trim());
  if (variable === undefined) return undefined;
  const proxy = withScheme(environment[variable] ?? "");
  if (!/^https?:$/.test(URL.parse(proxy)?.protocol ?? "")) {
    const help = "set it to the proxy's address, such as http://proxy.example.com:3128, or unset it";
    throw failure(error("provider_address_invalid", `${variable} is not an http or https URL`, help));
  }
  const { default: undici } = await import("undici");
  const dispatcher = new undici.EnvHttpProxyAgent({
    httpProxy: proxy,
    httpsProxy: proxy,
    noProxy: environment.no_proxy || environment.NO_PROXY || "",
    // Many proxies allow a tunnel only to port 443, so plain HTTP is forwarded.
    proxyTunnel: false,
  });
  // The package's `fetch` is Node's, at the version that fits its agents. Only their declared types differ.
  const send = undici.fetch as unknown as (url: unknown, init: object) => Promise<Response>;
  return (url, init) => send(url, { ...init, dispatcher });
}

function withScheme(address: string): string {
  return address.includes("://") ? address.trim() : `http://${address.trim()}`;
}
