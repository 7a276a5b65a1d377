// A Llama with random weights, small enough to write for each run. Its replies are noise, in lower-case letters.
// The format is GGUF, version 3.

const WIDTH = 32;
const ALIGNMENT = 32;
const TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 } as const;
const TOKEN_KIND = { normal: 1, unknown: 2, control: 3, byte: 6 } as const;
const END_OF_TURN = "<|im_end|>";
const CHAT_TEMPLATE =
  "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n{% endfor %}" +
  "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}";

interface Token {
  text: string;
  kind: number;
  /** Added to the token's logit. */
  liking: number;
}

interface Value {
  type: number;
  bytes: Buffer;
}

interface Tensor {
  name: string;
  rows: number[][];
}

/** One token for each byte. */
export function tinyModel(): Buffer {
  const tokens: Token[] = [
    { text: "<unk>", kind: TOKEN_KIND.unknown, liking: -10 },
    { text: "<|im_start|>", kind: TOKEN_KIND.control, liking: -10 },
    { text: END_OF_TURN, kind: TOKEN_KIND.control, liking: 11 },
    { text: "▁", kind: TOKEN_KIND.normal, liking: -10 },
    ...Array.from({ length: 256 }, (_, byte) => byteToken(byte)),
  ];
  return gguf(metadataFor(tokens), tensorsFor(tokens));
}

/** Blanks are liked least, or a grammar would let them run on. */
function byteToken(byte: number): Token {
  const character = String.fromCharCode(byte);
  const text = `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`;
  if (/[a-z]/.test(character)) return { text, kind: TOKEN_KIND.byte, liking: 10 };
  return { text, kind: TOKEN_KIND.byte, liking: /\s/.test(character) ? -20 : -10 };
}

function metadataFor(tokens: readonly Token[]): Record<string, Value> {
  const texts = tokens.map(({ text }) => string(text));
  const kinds = tokens.map(({ kind }) => ({ ...uint32(kind), type: TYPE.int32 }));
  return {
    "general.architecture": string("llama"),
    "llama.context_length": uint32(32_768),
    "llama.embedding_length": uint32(WIDTH),
    "llama.feed_forward_length": uint32(WIDTH),
    "llama.block_count": uint32(1),
    "llama.attention.head_count": uint32(1),
    "llama.attention.layer_norm_rms_epsilon": float32(1e-5),
    "tokenizer.chat_template": string(CHAT_TEMPLATE),
    "tokenizer.ggml.model": string("llama"),
    "tokenizer.ggml.tokens": array(TYPE.string, texts),
    "tokenizer.ggml.token_type": array(TYPE.int32, kinds),
    "tokenizer.ggml.eos_token_id": uint32(tokens.findIndex(({ text }) => text === END_OF_TURN)),
    "tokenizer.ggml.add_space_prefix": { type: TYPE.bool, bytes: Buffer.of(0) },
    "tokenizer.ggml.add_bos_token": { type: TYPE.bool, bytes: Buffer.of(0) },
  };
}

/**
 * Every embedding has 1 on the first axis, so the output's first column sets each token's odds. The second axis marks a
 * line break, after which the turn cannot end, so that no reply is empty.
 */
function tensorsFor(tokens: readonly Token[]): Tensor[] {
  let seed = 1;
  const noise = (): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return (seed / 2_147_483_647 - 0.5) / 25;
  };
  const row = (...first: number[]): number[] => Array.from({ length: WIDTH }, (_, at) => first[at] ?? noise());
  const norms = ["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"];
  const layers = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"];
  return [
    { name: "token_embd", rows: tokens.map(({ text }) => row(1, text === "<0x0A>" ? 1 : 0)) },
    {
      name: "output",
      rows: tokens.map(({ text, liking }) => row(liking / Math.sqrt(WIDTH), text === END_OF_TURN ? -2 : 0)),
    },
    ...norms.map((name) => ({ name, rows: [Array(WIDTH).fill(1)] })),
    ...layers.map((name) => ({ name: `blk.0.${name}`, rows: Array.from({ length: WIDTH }, () => row()) })),
  ];
}

function gguf(metadata: Record<string, Value>, tensors: readonly Tensor[]): Buffer {
  const entries = Object.entries(metadata);
  const header = [Buffer.from("GGUF"), uint32(3).bytes, uint64(tensors.length), uint64(entries.length)];
  for (const [key, { type, bytes }] of entries) header.push(string(key).bytes, uint32(type).bytes, bytes);

  let data: Buffer = Buffer.alloc(0);
  for (const { name, rows } of tensors) {
    const shape = [uint32(2).bytes, uint64(WIDTH), uint64(rows.length)];
    const asFloat32 = uint32(0).bytes;
    header.push(string(`${name}.weight`).bytes, ...shape, asFloat32, uint64(data.length));
    data = aligned([data, ...rows.flat().map((weight) => float32(weight).bytes)]);
  }
  return Buffer.concat([aligned(header), data]);
}

function aligned(parts: readonly Buffer[]): Buffer {
  const whole = Buffer.concat(parts);
  return Buffer.concat([whole], Math.ceil(whole.length / ALIGNMENT) * ALIGNMENT);
}

function uint32(number: number): Value {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(number);
  return { type: TYPE.uint32, bytes };
}

function float32(number: number): Value {
  const bytes = Buffer.alloc(4);
  bytes.writeFloatLE(number);
  return { type: TYPE.float32, bytes };
}

function uint64(number: number): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt(number));
  return bytes;
}

function string(text: string): Value {
  return { type: TYPE.string, bytes: Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]) };
}

function array(type: number, items: readonly Value[]): Value {
  const parts = [uint32(type).bytes, uint64(items.length), ...items.map(({ bytes }) => bytes)];
  return { type: TYPE.array, bytes: Buffer.concat(parts) };
}
