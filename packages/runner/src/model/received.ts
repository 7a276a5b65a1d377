import type { FullPresenter, Usage } from "../presenters/presenter.ts";
import { type Redactor, redactData, type StreamRedactor } from "./redact.ts";
import type { AssistantPart, PartOf, StreamPart } from "./sdk.ts";
import { type Split, ThinkBlock } from "./think-block.ts";
import { usageOf } from "./usage.ts";

type Block = Extract<AssistantPart, { type: "text" | "reasoning" }>;
type BlockEvent = PartOf<`${Block["type"]}-${"start" | "delta" | "end"}`>;

interface OpenBlock {
  block: Block;
  kept: StreamRedactor;
  shown: StreamRedactor;
  /** Only for the text that opens a reply. */
  think: ThinkBlock | null;
}

/** What one request has brought so far. Text is shown as it comes. */
export class Received {
  readonly blocks: Block[] = [];
  readonly calls: PartOf<"tool-call">[] = [];
  finishReason: PartOf<"finish">["finishReason"] | null = null;
  usage: Usage | null = null;
  hasBegun = false;
  hasShown = false;

  #written = "";
  readonly #open = new Map<string, OpenBlock>();
  readonly #presenter: FullPresenter;
  readonly #redactor: Redactor;
  readonly #thoughts: StreamRedactor;

  constructor(presenter: FullPresenter, redactor: Redactor) {
    this.#presenter = presenter;
    this.#redactor = redactor;
    this.#thoughts = redactor.stream();
  }

  get text(): string {
    return this.blocks.reduce((text, block) => (block.type === "text" ? text + block.text : text), "");
  }

  /** Whether what was shown of the text differs from what the model wrote. */
  get holdsKey(): boolean {
    return this.#redactor.text(this.#written) !== this.#written;
  }

  add(part: StreamPart): void {
    switch (part.type) {
      case "text-start":
      case "text-delta":
      case "text-end":
        this.#addToBlock("text", part);
        break;
      case "reasoning-start":
      case "reasoning-delta":
      case "reasoning-end":
        this.#addToBlock("reasoning", part);
        break;
      case "tool-call":
        this.calls.push(part);
        break;
      case "finish":
        this.finishReason = part.finishReason;
        this.usage = usageOf(part.usage);
        break;
    }
  }

  /** Gives up the text that was held back from blocks which never ended. */
  close(): void {
    for (const open of this.#open.values()) this.#end(open);
    this.#open.clear();
  }

  #addToBlock(type: Block["type"], event: BlockEvent): void {
    const id = `${type} ${event.id}`;
    let open = this.#open.get(id);
    if (open === undefined) {
      open = {
        block: { type, text: "" },
        kept: this.#redactor.credentials.stream(),
        shown: this.#redactor.stream(),
        think: type === "text" && this.#written.trim() === "" ? new ThinkBlock() : null,
      };
      this.#open.set(id, open);
      this.blocks.push(open.block);
    }
    // A provider wants its reasoning back at the next step, with the signature that comes here.
    if (event.providerMetadata)
      open.block.providerOptions = redactData(event.providerMetadata, this.#redactor.credentials);
    if ("delta" in event) this.#append(open, open.think?.push(event.delta) ?? { reasoning: "", text: event.delta });
    if (event.type.endsWith("-end")) {
      this.#end(open);
      this.#open.delete(id);
    }
  }

  /** A `<think>` block is shown and not kept: it has no signature, so no provider takes it back as reasoning. */
  #append({ block, kept, shown }: OpenBlock, { reasoning, text }: Split): void {
    this.#show("reasoning", this.#thoughts.push(reasoning));
    if (text === "") return;
    this.#show("reasoning", this.#thoughts.end());
    if (block.type === "text") this.#written += text;
    block.text += kept.push(text);
    this.#show(block.type, shown.push(text));
  }

  #end(open: OpenBlock): void {
    const { block, kept, shown, think } = open;
    if (think) this.#append(open, think.end());
    this.#show("reasoning", this.#thoughts.end());
    block.text += kept.end();
    this.#show(block.type, shown.end());
  }

  #show(type: Block["type"], chunk: string): void {
    if (chunk === "") return;
    this.hasShown = true;
    if (type === "text") this.#presenter.showContent(chunk);
    else this.#presenter.showReasoning(chunk);
  }
}
