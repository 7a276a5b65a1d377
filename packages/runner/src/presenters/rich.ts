import type { Style } from "@cuecard/core/terminal";
import { withDefaults } from "./defaults.ts";
import type { FullPresenter } from "./presenter.ts";
import { Display } from "./rich/display.ts";
import { loadMarkdown } from "./rich/inline.ts";
import { figureRows, helpRows, modelRows, ruleRows, sessionRows, welcomeRows } from "./rich/panels.ts";
import { hang, type Row, span } from "./rich/spans.ts";
import type { TerminalOptions } from "./streams.ts";
import { TextStream } from "./text-stream.ts";
import * as words from "./words.ts";

const WAITING = "waiting";

/** For a terminal: streamed Markdown, spinners, a status bar and tables. A piped stdout still gets the reply as it is. */
export function richPresenter(options: TerminalOptions = {}): FullPresenter {
  const { stdout = process.stdout, quiet, verbose, hidesReplies } = options;
  const display = new Display(options);
  const piped = stdout.isTTY ? null : new TextStream((text) => stdout.write(text), false);
  let markdown: Promise<unknown> | undefined;

  function marked(mark: string, style: Style, body: Row): Row[] {
    return hang([span(`${mark} `, style)], body, display.width);
  }

  function message(mark: string, style: Style, text: string, ...styles: Style[]): Row[] {
    const lines = text.trimEnd().split(/\r?\n/);
    return lines.flatMap((line, index) => marked(index === 0 ? mark : " ", style, [span(line, ...styles)]));
  }

  function note(rows: Row[]): void {
    if (!quiet) display.print(rows);
  }

  function section(rows: Row[]): void {
    display.print([...rows, []], { isSection: true });
  }

  return withDefaults({
    async turn(work) {
      markdown ??= loadMarkdown();
      await markdown;
      display.openTurn();
      try {
        return await work();
      } catch (thrown) {
        piped?.endLine();
        throw thrown;
      } finally {
        display.closeTurn();
      }
    },
    startTurn(info) {
      const title = words.describeTurn(info);
      if (title !== null && !quiet) display.print(ruleRows(title, display.width), { isSection: true });
    },
    endTurn() {
      piped?.endLine();
      display.print([], { isSection: !quiet && !hidesReplies });
    },
    showWaiting: () => display.mark(WAITING, "Waiting for the model"),
    showReasoning(chunk) {
      if (quiet || hidesReplies) return display.mark(WAITING, "Thinking");
      display.unmark(WAITING);
      display.stream("reasoning", chunk);
    },
    showContent(chunk) {
      if (!hidesReplies) piped?.push(chunk);
      if (hidesReplies || piped) return display.mark(WAITING, "Receiving the reply");
      display.unmark(WAITING);
      display.stream("reply", chunk);
    },
    showToolCall({ name, input }) {
      display.unmark(WAITING);
      piped?.endStep();
      const rows = marked("●", "cyan", [span(name, "bold"), span(` ${words.describeInput(input)}`, "dim")]);
      // Even with no rows, this ends the text before the call.
      display.print(quiet ? [] : rows);
    },
    showToolProgress: ({ id, name }) => display.mark(`tool ${id}`, `Running ${name}`),
    showToolResult(result) {
      display.unmark(`tool ${result.id}`);
      const { mark, style } = words.toneOf(result.isError ? "bad" : "good");
      note(marked(mark, style, [span(result.name), span(` ${words.describeResult(result)}`, "dim")]));
    },
    showUsage(usage) {
      if (verbose) note(message("·", "dim", words.describeUsage(usage), "dim"));
    },
    showIterationStat(stat) {
      if (verbose) note(message("·", "dim", words.describeStep(stat), "dim"));
    },
    showTurnSummary(summary) {
      piped?.endLine();
      if (!quiet) display.print(figureRows(words.summaryParts(summary), display.width), { isSection: !hidesReplies });
    },
    showWelcome(welcome) {
      if (!quiet) section(welcomeRows(welcome, display.width));
    },
    showAvailableModels: (models) => section(modelRows(models, display.width)),
    showSessionList: (sessions) => section(sessionRows(sessions, display.width)),
    showHelp(commands, tools = []) {
      section(helpRows("Command", commands, display.width));
      if (tools.length > 0) section(helpRows("Tool", tools, display.width));
    },
    showCompressed: (compression) => note(message("↺", "yellow", words.describeCompression(compression))),
    showError: (text) => display.print(message("✗", "red", words.asError(text), "red")),
    showInfo: (text) => note(message("·", "cyan", text)),
    spinnerStart: (label) => display.startSpinner(label),
    spinnerStop: (handle) => display.stopSpinner(handle),
    showActivity(label, detail, tone) {
      const { mark, style, isUrgent } = words.toneOf(tone);
      const rows = marked(mark, style, [span(words.describeActivity(label, detail))]);
      display.print(isUrgent || !quiet ? rows : [], { isQuestion: tone === "asking" });
    },
    showSessionStart: (at) => note(ruleRows(words.formatTime(at), display.width)),
    showInterruptNotice(stage) {
      const notice = words.interruptNotice(stage);
      if (notice === null) return;
      const rows = message("!", "yellow", notice, "yellow");
      if (stage === "force") display.halt(rows);
      else display.interject(rows);
    },
    bindStatus(provider) {
      display.status = provider;
    },
  });
}
