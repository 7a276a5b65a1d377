const OPEN = "<think>";
const CLOSE = "</think>";

export interface Split {
  reasoning: string;
  text: string;
}

/** Parts a reply that comes in chunks into its opening `<think>` block and the rest. The blanks around a tag go with it. */
export class ThinkBlock {
  #place: "before" | "opened" | "inside" | "closed" | "text" = "before";
  /** What may yet turn out to be a tag. */
  #held = "";

  push(chunk: string): Split {
    let rest = this.#held + chunk;
    let reasoning = "";
    this.#held = "";

    if (this.#place === "before") {
      const start = rest.trimStart();
      if (start.startsWith(OPEN)) {
        this.#place = "opened";
        rest = start.slice(OPEN.length);
      } else if (OPEN.startsWith(start)) {
        this.#held = rest;
        return { reasoning, text: "" };
      } else {
        this.#place = "text";
      }
    }
    if (this.#place === "opened") {
      rest = rest.trimStart();
      if (rest !== "") this.#place = "inside";
    }
    if (this.#place === "inside") {
      const close = rest.indexOf(CLOSE);
      if (close < 0) {
        const lastTag = rest.lastIndexOf("<");
        const end = lastTag >= 0 && CLOSE.startsWith(rest.slice(lastTag)) ? lastTag : rest.length;
        this.#held = rest.slice(end);
        return { reasoning: rest.slice(0, end), text: "" };
      }
      this.#place = "closed";
      reasoning = rest.slice(0, close);
      rest = rest.slice(close + CLOSE.length);
    }
    if (this.#place === "closed") {
      rest = rest.trimStart();
      if (rest !== "") this.#place = "text";
    }
    return { reasoning, text: rest };
  }

  /** A block that never closes is reasoning to its end. */
  end(): Split {
    return this.#place === "inside" ? { reasoning: this.#held, text: "" } : { reasoning: "", text: this.#held };
  }
}
