import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname, join, relative } from "node:path";
import { withSlashes } from "@cuecard/core/disk";
import type { ServedProject } from "./project.ts";

export const LOOPBACK = "127.0.0.1";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

// CodeMirror writes its styles into the page, which is why those may be inline.
const POLICY = "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:";

/** A static page has no such tag, and so asks for no project. */
const PROJECT_TAG = '<meta name="cuecard-project" />';

const HEADERS = {
  "content-security-policy": POLICY,
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-cache",
};

export interface Site {
  files: ReadonlyMap<string, string>;
  project: ServedProject | null;
  /** Is told of a failure that is no fault of the project. */
  onError(thrown: unknown): void;
}

/** The files of a folder by their URL path. A request is only ever looked up here, so it cannot name any other file. */
export function listPage(folder: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(`/${withSlashes(relative(folder, path))}`, path);
  }
  return files;
}

/** Resolves once the server listens. Port 0 takes any free one. */
export function servePage(site: Site, port: number): Promise<Server> {
  const server = createServer((request, response) => {
    answer(site, request, response).catch((thrown: unknown) => {
      site.onError(thrown);
      refuse(response, 500, "The playground failed");
    });
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, LOOPBACK, () => resolve(server));
  });
}

async function answer({ files, project }: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!isOwn(request)) return refuse(response, 403, "The playground answers only at the address that it printed");
  if (request.method !== "GET" && request.method !== "HEAD") {
    return refuse(response.setHeader("allow", "GET, HEAD"), 405, "The playground changes nothing");
  }
  const [path = "", query] = (request.url ?? "").split("?");
  if (project && path === "/project") {
    // A browser sends no `Origin` for a script or an image of another site.
    const site = request.headers["sec-fetch-site"] ?? "none";
    if (site !== "none" && site !== "same-origin") return refuse(response, 403, "Only the playground may ask for this");
    const json = JSON.stringify(await project.describe(new URLSearchParams(query).get("template")));
    const etag = `"${createHash("sha256").update(json).digest("base64url")}"`;
    const isKnown = request.headers["if-none-match"] === etag;
    response.writeHead(isKnown ? 304 : 200, { ...HEADERS, "content-type": "application/json", etag });
    response.end(isKnown ? undefined : json);
    return;
  }
  const file = files.get(path === "/" ? "/index.html" : path);
  const content = file === undefined ? null : readIfPresent(file);
  if (file === undefined || content === null) return refuse(response, 404, "Not found");
  const isMarked = project && extname(file) === ".html";
  response.writeHead(200, { ...HEADERS, "content-type": CONTENT_TYPES[extname(file)] ?? "application/octet-stream" });
  response.end(isMarked ? String(content).replace("</head>", `${PROJECT_TAG}</head>`) : content);
}

/** Any site can make its own name point at loopback, but its requests then carry that name. */
function isOwn({ headers: { host = "", origin }, socket }: IncomingMessage): boolean {
  const ownHosts = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return ownHosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "content-type": "text/plain" }).end(`${reason}\n`);
}

/** An upgrade can remove a file while the server runs. */
function readIfPresent(file: string): Buffer | null {
  try {
    return readFileSync(file);
  } catch {
    return null;
  }
}
