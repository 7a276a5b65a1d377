/** A decimal number as JSON or YAML spell one. With a leading zero or a `+`, digits are more likely a code, and stay text. */
const SPELLING = /^-?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;
const JSON_SPELLING = /^-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
const WHOLE = /^-?\d+$/;

/**
 * A number from a file or a command line that JavaScript would print otherwise, such as `0.0`, `1.10` or a 20-digit id. It
 * prints as it was written, and is a number wherever it is tested, compared or written as JSON.
 */
export class Numeral {
  readonly text: string;
  readonly value: number;

  private constructor(text: string) {
    this.text = text;
    this.value = Number(text);
  }

  /** What a number that was written so becomes: itself if it prints the same, else a numeral, or else the text. */
  static of(written: string): number | Numeral | string {
    const value = Number(written);
    if (!SPELLING.test(written) || !Number.isFinite(value)) return written;
    return String(value) === written ? value : new Numeral(written);
  }

  get json(): string {
    return JSON_SPELLING.test(this.text) ? this.text : String(this.value);
  }

  /** For a whole number, all its digits, which `value` may have lost. */
  get exact(): number | bigint {
    return WHOLE.test(this.text) ? BigInt(this.text) : this.value;
  }

  /** For an app's own code that calculates with one. */
  valueOf(): number {
    return this.value;
  }

  toString(): string {
    return this.text;
  }

  /** For an SDK that is handed a history from a file. */
  toJSON(): number {
    return this.value;
  }
}

export function asNumber(value: unknown): unknown {
  return value instanceof Numeral ? value.value : value;
}

/** For what works on text alone, where `1.10` may well be a version. */
export function asText(value: unknown): unknown {
  return value instanceof Numeral ? value.text : value;
}
