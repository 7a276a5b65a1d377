import { parseTemplate, type Syntax } from "@cuecard/core";
import { DEFAULT_LIMITS } from "@cuecard/core/config";
import { syntaxFromPath } from "@cuecard/core/files";
import { decodeBytes, toCleanText } from "@cuecard/core/text";

export interface DroppedFile {
  path: string;
  text: string;
  /** What the file's name says, and for a `.prompt` file its text. */
  syntax: Syntax | undefined;
}

/** Reads a file as the command line would: the same encodings, and the same limit. */
export async function readDropped(file: File): Promise<DroppedFile | { problem: string }> {
  const refuse = (cause: string): { problem: string } => ({ problem: `Cannot read ${file.name}: ${cause}.` });
  const { fileBytes } = DEFAULT_LIMITS;
  if (file.size > fileBytes) return refuse(`it is larger than ${fileBytes / 2 ** 20} MB`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes)
    return refuse("it is a folder, or the browser may not open it. For a folder, use the button beside the tabs");
  const decoded = decodeBytes(new Uint8Array(bytes));
  if ("fault" in decoded) return refuse(`${decoded.fault}. Save it as UTF-8 text`);
  const [path, text] = [file.name, toCleanText(decoded.text)];
  const named = syntaxFromPath(path);
  return { path, text, syntax: named === "rich" ? parseTemplate(text, { path }).syntax : named };
}
