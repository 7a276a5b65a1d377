// The preview's page. Text only ever becomes text nodes.

import type { PageMessage, Piece, Problem, View } from "../preview/messages.ts";

declare function acquireVsCodeApi(): { postMessage(message: PageMessage): void };

const editor = acquireVsCodeApi();

const select = element("select", "");
const editCase = element("button", "link", "Edit");
const header = element("header", "", element("label", "", "Test case", select), editCase);
const output = element("main", "");
const footer = element("footer", "");
let shown: View | undefined;

function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

/** A prompt can have more pieces than a call can have arguments. */
function gather(nodes: readonly Node[]): DocumentFragment {
  const fragment = document.createDocumentFragment();
  for (const node of nodes) fragment.append(node);
  return fragment;
}

function reveal(target: number, offset = 0): void {
  if (shown) editor.postMessage({ kind: "reveal", view: shown.id, target, offset });
}

/** Messages put names between backticks. */
function prose(text: string): (Node | string)[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? element("code", "", part) : part));
}

function drawPiece({ kind, text, origin, target }: Piece, isStale: boolean): HTMLElement {
  const piece = element("span", kind, text);
  if (isStale) return piece;
  piece.title = origin;
  piece.dataset.target = String(target);
  if (text.trim() !== "") Object.assign(piece, { tabIndex: 0, role: "link" });
  return piece;
}

function drawProblem({ severity, message, help, place, target }: Problem): HTMLElement {
  const link = element("button", "link", place);
  link.addEventListener("click", () => reveal(target));
  const line = element("p", "", element("strong", "", `${severity}: `), ...prose(message), " ", link);
  return element("div", severity, line, help === null ? "" : element("p", "help", ...prose(help)));
}

function drawNote({ text, sample }: NonNullable<View["note"]>): HTMLElement {
  return element("div", "note", element("p", "", ...prose(text)), sample ? element("pre", "", sample) : "");
}

function draw(view: View): void {
  const { choices, chosen, caseTarget, messages, isStale, problems, note } = view;
  if (view.title !== shown?.title) output.scrollTop = 0;
  shown = view;
  header.hidden = choices.length < 2;
  select.replaceChildren(gather(choices.map((label) => element("option", "", label))));
  select.selectedIndex = chosen;
  editCase.hidden = caseTarget === null;

  const sections = (messages ?? []).map(({ role, pieces }) => {
    const text = element("pre", "", gather(pieces.map((piece) => drawPiece(piece, isStale))));
    return element("section", "", element("h2", "", role), text);
  });
  output.hidden = messages === null;
  output.classList.toggle("stale", isStale);
  output.replaceChildren(sections.length > 0 ? gather(sections) : drawNote({ text: "The prompt is empty." }));

  const staleNote = isStale ? drawNote({ text: "Above is the last render that worked." }) : "";
  footer.hidden = problems.length === 0 && note === null;
  footer.replaceChildren(note ? drawNote(note) : "", gather(problems.map(drawProblem)), staleNote);
}

/** A click has put the caret at the character. */
function revealPiece({ target: piece }: Event): void {
  const selection = getSelection();
  if (!(piece instanceof HTMLElement) || !piece.dataset.target || selection?.isCollapsed === false) return;
  reveal(Number(piece.dataset.target), selection?.anchorNode === piece.firstChild ? selection?.anchorOffset : 0);
}

output.addEventListener("click", revealPiece);
output.addEventListener("keydown", (event) => event.key === "Enter" && revealPiece(event));
editCase.addEventListener("click", () => reveal(shown?.caseTarget ?? -1));
select.addEventListener("change", () => {
  if (shown) editor.postMessage({ kind: "choose", view: shown.id, choice: select.selectedIndex });
});
window.addEventListener("message", ({ data }: MessageEvent<View>) => draw(data));

header.hidden = footer.hidden = true;
footer.role = "status";
document.body.append(header, output, footer);
editor.postMessage({ kind: "ready" });
