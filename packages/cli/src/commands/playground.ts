import { existsSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { failure } from "@cuecard/core/diagnostics";
import { type Command, InvalidArgumentError } from "commander";
import { error } from "../catalogue.ts";
import type { Invocation } from "../command.ts";
import { causeOf, hasCode } from "../failure.ts";
import { formatJson } from "../output/reporter.ts";
import { isInProject, ServedProject } from "../playground/project.ts";
import { LOOPBACK, listPage, type Site, servePage } from "../playground/server.ts";

// The browser keeps a user's work by origin, so the port stays the same whenever it can.
const USUAL_PORT = 4747;

// This file is bundled into dist/chunks, and the build puts the page in dist/playground.
const PAGE_FOLDER = fileURLToPath(new URL("../playground/", import.meta.url));

export const examples = ["cuecard playground", "cuecard playground --port 8080"];

export function configure(command: Command): void {
  command.option("--port <number>", `the port; by default ${USUAL_PORT}, or any free one if that is taken`, parsePort);
}

export async function run({ flags, reporter }: Invocation<{ port?: number }>): Promise<void> {
  if (!existsSync(`${PAGE_FOLDER}index.html`)) {
    throw failure(
      error("playground_unavailable", "this build of cuecard has no playground page", "run `npm run build`"),
    );
  }
  const project = isInProject({ flags, reporter }) ? new ServedProject({ flags, reporter }) : null;
  const onError = (thrown: unknown): void => reporter.note(`a request failed: ${causeOf(thrown)}`);
  const server = await listen({ files: listPage(PAGE_FOLDER), project, onError }, flags.port);
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  reporter.print(reporter.wantsJson ? formatJson({ url }) : url);
  if (project) reporter.note("it shows this project's templates and follows their changes; it writes no file");
  reporter.note("the playground is at that address, on this machine only; stop it with Ctrl+C");
}

async function listen(site: Site, port: number | undefined): Promise<Server> {
  try {
    return await servePage(site, port ?? USUAL_PORT);
  } catch (thrown) {
    const isTaken = hasCode(thrown, "EADDRINUSE");
    if (isTaken && port === undefined) return listen(site, 0);
    const message = `cannot listen on port ${port ?? USUAL_PORT}: ${isTaken ? "it is taken" : causeOf(thrown)}`;
    throw failure(error("playground_unavailable", message, "choose another with --port"));
  }
}

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Use a number from 0 to 65535.");
  return Number(text);
}
