// What the preview shows, and when. It knows nothing of VS Code.

import { messageOf } from "@cuecard/core/diagnostics";
import type { CasesResult, LspLocation, RenderResult } from "@cuecard/tools/language";
import type { Ask } from "../server-connection.ts";
import type { View } from "./messages.ts";
import { Targets } from "./targets.ts";
import {
  type Choice,
  choicesOf,
  fileNameOf,
  howToGiveValues,
  isSameFile,
  labelOf,
  messagesOf,
  notATemplate,
  problemOf,
} from "./view.ts";

interface Answers {
  cases: CasesResult;
  choice?: Choice;
  render?: RenderResult;
}

const EMPTY = { choices: [], chosen: -1, caseTarget: null, messages: null, isStale: false, problems: [] };

export class Preview {
  readonly #ask: Ask;
  readonly #draw: (view: View) => void;
  /** What the user chose, by file. */
  readonly #chosen = new Map<string, Choice>();
  #file = "";
  #shown?: { view: View; answers?: Answers; targets: Targets };
  #views = 0;
  #isDue = false;
  #updating: Promise<void> | undefined;

  constructor(ask: Ask, draw: (view: View) => void) {
    this.#ask = ask;
    this.#draw = draw;
  }

  get view(): View | undefined {
    return this.#shown?.view;
  }

  open(file: string): Promise<void> {
    this.#file = file;
    return this.update();
  }

  /** The user went to another file. The preview stays if that is no template, or is a part of what it shows. */
  async follow(file: string): Promise<void> {
    const { choice, render } = this.#shown?.answers ?? {};
    if (file === this.#file || render?.spans.some(({ source }) => isSameFile(source.uri, file))) return;
    const from = this.#file;
    const { templates } = await this.#ask("cuecard/cases", { uri: file });
    const isPart = templates.some((template) => isSameFile(template, choice?.template));
    if (from === this.#file && templates.length > 0 && !isPart) await this.open(file);
  }

  async choose(view: number, index: number): Promise<void> {
    const cases = this.view?.id === view ? this.#shown?.answers?.cases : undefined;
    const choice = cases && choicesOf(cases)[index];
    if (!choice) return;
    this.#chosen.set(this.#file, choice);
    await this.update();
  }

  locate(view: number, target: number, offset: number): LspLocation | null {
    return this.#shown?.view.id === view ? this.#shown.targets.locate(target, offset) : null;
  }

  /** One render runs at a time, so typing in a large prompt leaves the server no backlog. */
  update(): Promise<void> {
    this.#isDue = true;
    this.#updating ??= this.#catchUp();
    return this.#updating;
  }

  async #catchUp(): Promise<void> {
    while (this.#isDue) {
      this.#isDue = false;
      await this.#render();
    }
    this.#updating = undefined;
  }

  async #render(): Promise<void> {
    const [file, chosen] = [this.#file, this.#chosen.get(this.#file)];
    const id = ++this.#views;
    const targets = new Targets();
    let answers: Answers | undefined;
    let view: View;
    try {
      answers = await this.#askAbout(this.#file);
      view = { id, ...this.#viewOf(answers, targets) };
    } catch (thrown) {
      const text = `The language server gave no answer: ${messageOf(thrown)}`;
      view = { id, ...EMPTY, title: fileNameOf(this.#file), note: { text } };
    }
    if (file !== this.#file || chosen !== this.#chosen.get(file)) return;
    // Drawing the same again would lose the user's selection.
    const isSame = this.view !== undefined && JSON.stringify({ ...this.view, id }) === JSON.stringify(view);
    this.#shown = { view: (isSame && this.view) || view, answers, targets };
    if (!isSame) this.#draw(view);
  }

  async #askAbout(file: string): Promise<Answers> {
    const cases = await this.#ask("cuecard/cases", { uri: file });
    const choices = choicesOf(cases);
    const choice = choices.find((other) => isSameChoice(other, this.#chosen.get(file))) ?? choices[0];
    const render = choice && (await this.#ask("cuecard/render", { uri: choice.template, case: choice.name }));
    return { cases, choice, render };
  }

  #viewOf({ cases, choice, render }: Answers, targets: Targets): Omit<View, "id"> {
    const title = fileNameOf(this.#file);
    if (!choice || !render) return { ...EMPTY, title, note: notATemplate(this.#file) };
    const choices = choicesOf(cases);
    const messages = messagesOf(render, targets);
    // Half of the keystrokes in a tag leave it broken, and the text should not come and go.
    const earlier = isSameChoice(choice, this.#shown?.answers?.choice) ? (this.view?.messages ?? null) : null;
    const lacksValues = render.problems.some(({ code }) => code === "argument_missing");
    const hasNoTests = cases.cases.length === 0 && cases.problems.length === 0;
    return {
      title,
      choices: choices.map((other) => labelOf(other, this.#file)),
      chosen: choices.findIndex((other) => isSameChoice(other, choice)),
      caseTarget: choice.location ? targets.add(choice.location) : null,
      messages: messages ?? earlier,
      isStale: messages === null && earlier !== null,
      problems: [...cases.problems, ...render.problems].map((problem) => problemOf(problem, targets)),
      note: lacksValues && hasNoTests ? howToGiveValues(choice.template) : null,
    };
  }
}

function isSameChoice(one: Choice, other: Choice | undefined): boolean {
  return isSameFile(one.template, other?.template) && one.name === other?.name;
}
