import { plural } from "@cuecard/core/diagnostics";
import { padding, paintFor, type Style, widest } from "@cuecard/core/terminal";
import { withDefaults } from "./defaults.ts";
import type { FullPresenter, HelpEntry } from "./presenter.ts";
import { ignore, type TerminalOptions, writeMessage } from "./streams.ts";
import { TextStream } from "./text-stream.ts";
import * as words from "./words.ts";

/** Plain lines: the reply on stdout, and all else on stderr. */
export function consolePresenter(options: TerminalOptions = {}): FullPresenter {
  const { stdout = process.stdout, stderr = process.stderr, quiet, verbose, hidesReplies } = options;
  const paint = paintFor(stderr, options.color);
  const reply = new TextStream((text) => stdout.write(text), stdout.isTTY === true);
  const reasoning = new TextStream((text) => writeMessage(stderr, paint(text, "dim")), true);

  function makeRoom(): void {
    // In a pipe the reply is data, and no message may add to it.
    if (stdout.isTTY) reply.endLine();
  }

  function write(text: string, ...styles: Style[]): void {
    reasoning.endLine();
    makeRoom();
    writeMessage(stderr, `${paint(text, ...styles)}\n`);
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
      }
    },
    startTurn: (info) => note(words.describeTurn(info), "bold"),
    endTurn: endReply,
    showWaiting: ignore,
    showReasoning(chunk) {
      if (quiet || hidesReplies) return;
      makeRoom();
      reasoning.push(chunk);
    },
    showContent(chunk) {
      if (hidesReplies) return;
      reasoning.endLine();
      reply.push(chunk);
    },
    showToolCall({ name, input }) {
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
      if (isUrgent || !quiet) write(words.oneLine(words.describeActivity(label, detail)), style);
    },
    showSessionStart: (at) => note(`── ${words.formatTime(at)} ──`, "dim"),
    showInterruptNotice(stage) {
      const notice = words.interruptNotice(stage);
      if (notice) writeMessage(stderr, `\n${paint(notice, "yellow")}\n`);
    },
  });
}
