import { styleText } from "node:util";

/** A colour or an effect, by Node's name for it. */
export type Style =
  | "bold"
  | "dim"
  | "italic"
  | "underline"
  | "strikethrough"
  | "red"
  | "green"
  | "yellow"
  | "blue"
  | "magenta"
  | "cyan"
  | "redBright"
  | "blueBright";

/** Gives text its styles, or leaves it plain where colour is off. */
export type Painter = (text: string, ...styles: Style[]) => string;

/** Whether the stream is a terminal that understands escape sequences. */
export function canRedraw(stream: { isTTY?: boolean }): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

/** Colours text for a stream that is a terminal, unless the user has turned colour off. */
export function paintFor(stream: { isTTY?: boolean }, wanted = true): Painter {
  if (!wanted || !canRedraw(stream) || process.env.NO_COLOR) return (text) => text;
  return (text, ...styles) => (text && styles.length > 0 ? styleText(styles, text, { validateStream: false }) : text);
}
