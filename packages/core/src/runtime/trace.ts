import { type Location, locationOf } from "../diagnostics/diagnostic.ts";
import { Fault, limitExceeded } from "../diagnostics/problem.ts";
import { cached } from "../source/cached.ts";
import type { Limits } from "../source/limits.ts";
import { locate, type Range } from "../source/source.ts";
import type { Frame } from "./frame.ts";
import { type ContainerKind, type Decision, isLeaf, type Span, type Variation } from "./results.ts";

/** A span whose offsets are not known yet, because trimming may still shorten what comes before it. */
interface Piece {
  kind: Span["kind"];
  length: number;
  frame: Frame;
  tag: Range;
  /** A value's argument, or a section's name. */
  label: string | null;
  parent: Piece | null;
}

/** A variation, by the positions of its pieces. */
interface Stretch {
  from: number;
  to: number;
  frame: Frame;
  tag: Range;
  argument: string;
}

/** What `explain` records while it renders. */
export class Trace {
  readonly decisions: Decision[] = [];
  readonly #limits: Readonly<Limits>;
  readonly #pieces: Piece[] = [];
  readonly #stretches: Stretch[] = [];
  // Spans share their locations and their ways, however often a loop came by.
  readonly #locations = new Map<Range, Location>();
  readonly #ways = new Map<Frame, Location[]>();
  #container: Piece | null = null;
  /** The argument on which what is being written depends. */
  dependsOn: string | null = null;

  constructor(limits: Readonly<Limits>) {
    this.#limits = limits;
  }

  /** The number that the next piece will have. */
  get position(): number {
    return this.#pieces.length;
  }

  add(kind: Span["kind"], length: number, frame: Frame, tag: Range, label: string | null = null): void {
    if (this.position >= this.#limits.spans) throw new Fault(limitExceeded("spans", this.#limits));
    this.#pieces.push({ kind, length, frame, tag, label, parent: this.#container });
  }

  /** What is added until `close` goes inside this span. */
  open(kind: ContainerKind, frame: Frame, tag: Range, label: string | null = null): void {
    this.add(kind, 0, frame, tag, label);
    this.#container = this.#pieceAt(this.position - 1);
  }

  close(): void {
    this.#container = this.#container?.parent ?? null;
  }

  decide(kind: Decision["kind"], { file }: Frame, tag: Range, branch: string, label: string | null = null): void {
    this.decisions.push({ kind, file: file.file, ...locate(file, tag.start), branch, label });
  }

  /** The pieces from `from` on depend on an argument. */
  addVariation(from: number, frame: Frame, tag: Range, argument: string): void {
    this.#stretches.push({ from, to: this.position, frame, tag, argument });
  }

  /** Gives what drops all that is added from now on. The running tag then depends on what that did. */
  setAside(): () => void {
    const [pieces, stretches] = [this.#pieces.length, this.#stretches.length];
    return () => {
      this.#pieces.length = pieces;
      this.dependsOn ??= this.#stretches.splice(stretches)[0]?.argument ?? null;
    };
  }

  /** Gives a piece that was added empty its length. */
  fill(position: number, length: number): void {
    this.#pieceAt(position).length = length;
  }

  /** The pieces from `position` on hold a text of this `length`, of which only `kept` reaches the output. */
  trim(position: number, length: number, kept: Range): void {
    let head = kept.start;
    let tail = length - kept.end;
    for (let at = position; head > 0; at++) head -= shorten(this.#pieceAt(at), head, "start");
    for (let at = this.position - 1; tail > 0; at--) tail -= shorten(this.#pieceAt(at), tail, "end");
  }

  toSpans(): Span[] {
    const spans: Span[] = [];
    const containers = new Map<Piece | null, number>();
    let start = 0;
    for (const piece of this.#pieces) {
      const { kind, length, frame, tag, label } = piece;
      if (!isLeaf(piece)) containers.set(piece, spans.length);
      else if (length === 0) continue;
      const parent = containers.get(piece.parent) ?? null;
      const span: Span = {
        kind,
        start,
        end: start + length,
        source: this.#locationIn(frame, tag),
        via: this.#wayTo(frame),
        parent,
      };
      if (label) span[kind === "section" ? "name" : "argument"] = label;
      spans.push(span);
      start += length;
    }
    for (const { parent, end } of spans.toReversed()) {
      const container = parent === null ? undefined : spans[parent];
      if (container && container.end < end) container.end = end;
    }
    return spans;
  }

  toVariations(): Variation[] {
    let position = 0;
    let offset = 0;
    const offsetAt = (wanted: number): number => {
      while (position < wanted) offset += this.#pieceAt(position++).length;
      return offset;
    };
    return this.#stretches.map(({ from, to, frame, tag, argument }) => ({
      start: offsetAt(from),
      end: offsetAt(to),
      source: this.#locationIn(frame, tag),
      via: this.#wayTo(frame),
      argument,
    }));
  }

  #locationIn({ file }: Frame, tag: Range): Location {
    return cached(this.#locations, tag, () => locationOf(file, tag));
  }

  #wayTo(frame: Frame): Location[] {
    const { parent, tag } = frame;
    return cached(this.#ways, frame, () => (parent ? [...this.#wayTo(parent), this.#locationIn(parent, tag)] : []));
  }

  #pieceAt(position: number): Piece {
    return this.#pieces[position] as Piece;
  }
}

/** Takes up to `most` characters off one side of a piece, and says how many. A text's source shrinks with it. */
function shorten(piece: Piece, most: number, side: keyof Range): number {
  const { start, end } = piece.tag;
  const cut = Math.min(most, piece.length);
  piece.length -= cut;
  if (piece.kind === "text") piece.tag = side === "start" ? { start: start + cut, end } : { start, end: end - cut };
  return cut;
}
