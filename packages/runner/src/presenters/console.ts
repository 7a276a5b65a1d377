import { plural } from "@cuecard/core/diagnostics";
import { padding, paintFor, type Style, widest } from "@cuecard/core/terminal";
import { withDefaults } from "./defaults.ts";
import type { FullPresenter, HelpEntry } from "./presenter.ts";
import { ignore, type TerminalOptions, writeMessage } from "./streams.ts";
import { TextStream } from "./text-stream.ts";
import { WaitingLine } from "./waiting-line.ts";
import * as words from "./words.ts";

const MODEL = "model";

/** Plain lines: the reply on stdout, and all else on stderr. */
export function consolePresenter(options: TerminalOptions = {}): FullPresenter {
  const { stdout = process.stdout, stderr = process.stderr, quiet, verbose, hidesReplies } = options;
  const paint = paintFor(stderr, options.color);
  const reply = new TextStream((text) => stdout.write(text), stdout.isTTY === true);
  const reasoning = new TextStream((text) => writeMessage(stderr, paint(text, "dim")), true);
  const waiting = new WaitingLine(stderr, options);
  /** What is being waited for: the model, and each spinner. */
  const waits = new Set<unknown>();
  let isAsking = false;

  function refresh(): void {
    const isInLine = reasoning.isLineOpen || (stdout.isTTY && reply.isLineOpen);
    if (waits.size > 0 && !isAsking && !isInLine) waiting.draw();
    else waiting.erase();
  }

  function stopWaiting(): void {
    waits.delete(MODEL);
    waiting.erase();
  }

  function makeRoom(): void {
    waiting.erase();
    // In a pipe the reply is data, and no message may add to it.
    if (stdout.isTTY) reply.endLine();
  }

  function write(text: string, ...styles: Style[]): void {
    reasoning.endLine();
    makeRoom();
    writeMessage(stderr, `${paint(text, ...styles)}\n`);
    refresh();
  }

  function note(text: string | null, ...styles: Style[]): void {
    if (text !== null && !quiet) write(words.oneLine(text), ...styles);
  }

  function list(title: string, rows: readonly HelpEntry[]): void {
    const width = widest(rows.map(({ name }) => words.oneLine(name)));
    write(`${title}:${rows.length === 0 ? " none" : ""}`, "bold");
    for (const { name, description } of rows) {
      write(words.oneLine(`${name}${padding(words.oneLine(name), width)}  ${description}`.trimEnd()));
    }
  }

  function endReply(): void {
    isAsking = false;
    stopWaiting();
    reasoning.endLine();
    reply.endLine();
  }

  const marked = (name: string, isCurrent: boolean): string => `${isCurrent ? "*" : " "} ${name}`;
  const helpRow = ({ name, description }: HelpEntry): HelpEntry => ({ name: `  ${name}`, description });

  return withDefaults({
    async turn(work) {
      try {
        return await work();
      } catch (thrown) {
        endReply();
        throw thrown;
      } finally {
        stopWaiting();
      }
    },
    startTurn: (info) => note(words.describeTurn(info), "bold"),
    endTurn() {
      endReply();
      refresh();
    },
    showWaiting() {
      isAsking = false;
      waits.add(MODEL);
      refresh();
    },
    spinnerStart() {
      const handle = {};
      waits.add(handle);
      refresh();
      return handle;
    },
    spinnerStop(handle) {
      waits.delete(handle);
      refresh();
    },
    showReasoning(chunk) {
      if (quiet || hidesReplies) return;
      stopWaiting();
      makeRoom();
      reasoning.push(chunk);
    },
    showContent(chunk) {
      if (hidesReplies) return;
      stopWaiting();
      reasoning.endLine();
      reply.push(chunk);
    },
    showToolCall({ name, input }) {
      stopWaiting();
      reply.endStep();
      note(`tool ${name} ${words.describeInput(input)}`.trimEnd(), "cyan");
    },
    showToolProgress: ignore,
    showToolResult(result) {
      const outcome = result.isError ? "failed" : "done";
      note(`tool ${result.name} ${outcome}: ${words.describeResult(result)}`, result.isError ? "red" : "dim");
    },
    showUsage: (usage) => note(verbose ? words.describeUsage(usage) : null, "dim"),
    showIterationStat: (stat) => note(verbose ? words.describeStep(stat) : null, "dim"),
    showTurnSummary(summary) {
      endReply();
      note(words.summaryParts(summary).join(" · "), "dim");
    },
    showWelcome({ template, model, root, tools }) {
      note(`cuecard: ${template} with ${model} in ${root}`, "bold");
      note(`tools: ${tools.join(", ") || "none"}`, "dim");
    },
    showAvailableModels(models) {
      const rows = models.map(({ id, isCurrent, detail }) => ({ name: marked(id, isCurrent), description: detail }));
      list("Models", rows);
    },
    showSessionList(sessions) {
      const rows = sessions.map(({ name, isCurrent, messages, savedAt }) => {
        const description = `${words.formatTime(savedAt)}  ${plural(messages, "message")}`;
        return { name: marked(name, isCurrent), description };
      });
      list("Sessions", rows);
    },
    showHelp(commands, tools = []) {
      list("Commands", commands.map(helpRow));
      if (tools.length > 0) list("Tools", tools.map(helpRow));
    },
    showCompressed: (compression) => note(words.describeCompression(compression)),
    showError: (message) => write(words.visible(words.asError(message)), "red"),
    showInfo(message) {
      if (!quiet) write(words.visible(message));
    },
    showActivity(label, detail, tone) {
      const { style, isUrgent } = words.toneOf(tone);
      isAsking = tone === "asking";
      if (isUrgent || !quiet) write(words.oneLine(words.describeActivity(label, detail)), style);
    },
    showSessionStart: (at) => note(`── ${words.formatTime(at)} ──`, "dim"),
    showInterruptNotice(stage) {
      const notice = words.interruptNotice(stage);
      if (!notice) return;
      waits.clear();
      waiting.erase();
      writeMessage(stderr, `\n${paint(notice, "yellow")}\n`);
    },
  });
}
