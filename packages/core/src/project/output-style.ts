/** A named way of answering, which becomes part of the system text. */
export interface OutputStyle {
  name: string;
  description: string;
  text: string;
  source: "user" | "project" | "built-in";
  /** Null for a built-in. */
  path: string | null;
  /** Its text stands in place of the base instructions, and gets no section of its own. */
  replacesBase: boolean;
}
