import { CuecardError } from "@cuecard/core";
import { didYouMean, failure, plural, quote } from "@cuecard/core/diagnostics";
import type { Job } from "../jobs/context.ts";
import { showFailure } from "../jobs/failures.ts";
import { factsOf } from "../model/facts.ts";
import type { AvailableModel, HelpEntry, SessionEntry } from "../presenters/presenter.ts";
import { formatCount } from "../presenters/words.ts";
import { error } from "./catalogue.ts";
import type { History } from "./history.ts";
import { Sessions } from "./sessions.ts";

const HELP: readonly HelpEntry[] = [
  { name: ".", description: "Stop at once" },
  { name: ">", description: "Accept the reply, and go to the next file" },
  { name: ">>", description: "Accept the reply, and finish the rest without asking" },
  { name: "/retry", description: "Send a turn that failed again" },
  { name: "/models", description: "List the configured models" },
  { name: "/session list", description: "List this project's saved conversations" },
  { name: "/session save NAME", description: "Save this conversation" },
  { name: "/session load NAME", description: "Carry on with a saved one" },
  { name: "/session new", description: "Start an empty one" },
  { name: "/help", description: "Show this" },
];

/** A command that has no operand, with words after it. */
const BARE_COMMAND = /^(\/help|\/models|\/retry|\/session (?:list|new)) ./;

/** A line that starts with a path, as in `/etc/hosts is wrong`, is a prompt. */
export function isCommand(line: string): boolean {
  return /^\/[a-z]+(?:\s|$)/i.test(line);
}

/** A command that fails is shown, and changes nothing. */
export async function runCommand(job: Job, history: History, line: string): Promise<void> {
  const [command = "", action = "list", ...rest] = line.split(/\s+/);
  try {
    const bare = BARE_COMMAND.exec(line.replace(/\s+/g, " "))?.[1];
    if (bare) throw failure(error("command_unknown", `${quote(bare)} takes nothing after it`, "type it alone"));
    if (command === "/help") job.presenter.showHelp(HELP, helpOfTools(job));
    else if (command === "/models") job.presenter.showAvailableModels(modelsOf(job));
    else if (command === "/session") await runSessionCommand(job, history, action, rest.join(" "));
    else throw unknownCommand(command, ["/help", "/models", "/retry", "/session"]);
  } catch (thrown) {
    if (!(thrown instanceof CuecardError)) throw thrown;
    showFailure(job, thrown);
  }
}

async function runSessionCommand(job: Job, history: History, action: string, name: string): Promise<void> {
  const { plan, presenter, tally } = job;
  const sessions = new Sessions(plan.root, plan.environment);
  if (action === "list") {
    presenter.showSessionList(await listSessions(job, sessions));
  } else if (action === "save") {
    const chosen = name || (tally.session ?? "");
    const verb = sessions.names().includes(chosen) ? "Replaced" : "Saved";
    const session = { savedAt: new Date().toISOString(), model: plan.model, messages: history.messages };
    const path = sessions.save(chosen, session, (text) => plan.redactor.credentials.text(text));
    tally.session = chosen;
    presenter.showInfo(`${verb} the session ${quote(chosen)}: ${path}`);
  } else if (action === "load") {
    const { messages, model } = await sessions.load(name);
    replaceSession(job, history, name, messages);
    const change = model === plan.model ? "" : ` It began with ${model}, and goes on with ${plan.model}.`;
    presenter.showInfo(`Loaded the session ${quote(name)}, with ${plural(messages.length, "message")}.${change}`);
  } else if (action === "new") {
    replaceSession(job, history, null, []);
    presenter.showSessionStart(new Date().toISOString());
  } else {
    throw unknownCommand(`/session ${action}`, ["/session list", "/session save", "/session load", "/session new"]);
  }
}

function replaceSession({ tally }: Job, history: History, name: string | null, messages: History["messages"]): void {
  history.replace(messages);
  tally.session = name;
  tally.contextShare = null;
}

/** A damaged session is reported, and does not hide the others. */
async function listSessions(job: Job, sessions: Sessions): Promise<SessionEntry[]> {
  const entries: SessionEntry[] = [];
  for (const name of sessions.names()) {
    try {
      const { savedAt, messages } = await sessions.load(name);
      entries.push({ name, savedAt, messages: messages.length, isCurrent: name === job.tally.session });
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      showFailure(job, thrown);
    }
  }
  return entries;
}

function modelsOf({ plan: { model, config } }: Job): AvailableModel[] {
  const named = [model, config.model ?? model, ...Object.keys(config.models ?? {})];
  return [...new Set(named.filter((id) => !id.includes("*")))].map((id) => {
    const window = factsOf(id, config.models).contextWindow;
    const detail = window === undefined ? "" : `${formatCount(window)} tokens of context`;
    return { id, isCurrent: id === model, detail };
  });
}

function helpOfTools({ tools }: Job): HelpEntry[] {
  return tools.map(({ name, description }) => ({ name, description }));
}

function unknownCommand(written: string, known: readonly string[]): CuecardError {
  const help = `${didYouMean(written, known)}\`/help\` lists the commands`;
  return failure(error("command_unknown", `there is no command ${quote(written)}`, help));
}
