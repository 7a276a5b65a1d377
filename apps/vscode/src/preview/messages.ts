// What passes between the extension and the preview's page. The page names a place only by its index in the view.

export interface Piece {
  kind: "text" | "value" | "generated";
  text: string;
  /** Where it came from, in words. */
  origin: string;
  target: number;
}

export interface Problem {
  severity: "error" | "warning";
  message: string;
  help: string | null;
  place: string;
  target: number;
}

export interface View {
  /** A click counts only in the view that it was made in. */
  id: number;
  title: string;
  choices: string[];
  chosen: number;
  /** The target of the chosen test case, if there is one. */
  caseTarget: number | null;
  /** Null if there is no render. */
  messages: { role: string; pieces: Piece[] }[] | null;
  /** The messages are those of the last render that worked, and lead nowhere. */
  isStale: boolean;
  problems: Problem[];
  note: { text: string; sample?: string } | null;
}

export type PageMessage =
  | { kind: "ready" }
  | { kind: "choose"; view: number; choice: number }
  /** `offset` counts in the piece that was clicked. */
  | { kind: "reveal"; view: number; target: number; offset: number };
