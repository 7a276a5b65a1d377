import { type Location, locationOf } from "../diagnostics/diagnostic.ts";
import { Fault, limitExceeded } from "../diagnostics/problem.ts";
import { cached } from "../source/cached.ts";
import type { Limits } from "../source/limits.ts";
import { locate, type Range } from "../source/source.ts";
import type { Frame } from "./frame.ts";
import { type ContainerKind, type Decision, isLeaf, type Span } from "./results.ts";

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

/** What `explain` records while it renders. */
export class Trace {
  readonly decisions: Decision[] = [];
  readonly #limits: Readonly<Limits>;
  readonly #pieces: Piece[] = [];
  #container: Piece | null = null;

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

  /** Drops the pieces from `position` on. */
  forget(position: number): void {
    this.#pieces.length = position;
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
    // Spans share their locations and their ways, however often a loop came by.
    const locations = new Map<Range, Location>();
    const ways = new Map<Frame, Location[]>();
    const locationIn = ({ file }: Frame, tag: Range): Location => cached(locations, tag, () => locationOf(file, tag));
    const wayTo = (frame: Frame): Location[] =>
      cached(ways, frame, () => (frame.parent ? [...wayTo(frame.parent), locationIn(frame.parent, frame.tag)] : []));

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
        source: locationIn(frame, tag),
        via: wayTo(frame),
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
