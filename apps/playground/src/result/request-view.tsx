import { type ReactElement, useState } from "react";
import { API_NAMES, type Api } from "../session/apis.ts";
import type { Session } from "../session/session.ts";
import { IconButton } from "../shell/icons.tsx";
import { Segments } from "../shell/segments.tsx";
import type { FileRange } from "../state/pointing.ts";
import { useAnswer } from "../state/use-answer.ts";
import { DiagnosticList } from "./diagnostic-list.tsx";

interface RequestViewProps {
  session: Session;
  /** While it does not render, the errors stand in its place. It keeps its choices meanwhile. */
  isHidden: boolean;
  onReveal(range: FileRange): void;
  onCopy(name: string, text: string): void;
}

const MAX_CHARACTERS = 400_000;
const LONG_BASE64 = /(?<![\w+/])([\w+/]{40})[\w+/]{1000,}=*/g;

export function RequestView({ session, isHidden, onReveal, onCopy }: RequestViewProps): ReactElement | null {
  const [api, setApi] = useState<Api>();
  const [form, setForm] = useState<"JSON" | "TypeScript">("JSON");
  const { answer, problem, isStale } = useAnswer("request", session, api);
  // The gallery's tool calls, like most that are written by hand, are in the AI SDK's format.
  if (api === undefined && answer?.diagnostics.some(({ code }) => code === "history_foreign")) setApi("ai-sdk");
  if (isHidden) return null;
  const text = answer?.written?.[form === "JSON" ? "body" : "code"];
  const shown = text?.replace(LONG_BASE64, "$1…").slice(0, MAX_CHARACTERS);
  const name = form === "JSON" ? "the request" : "the code that sends it";
  return (
    <div className="request">
      <div className="request-head">
        <select aria-label="SDK" value={api ?? answer?.api} onChange={({ target }) => setApi(target.value as Api)}>
          {Object.entries(API_NAMES).map(([id, title]) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <Segments names={["JSON", "TypeScript"]} chosen={form} onChoose={setForm} />
        {text && <IconButton icon="copy" label={`Copy ${name}`} onClick={() => !isStale && onCopy(name, text)} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section className="request-body" aria-label="Request" aria-busy={isStale} tabIndex={0}>
        {problem && <p>Could not write the request: {problem}.</p>}
        {answer?.standIn && (
          <p className="hint">
            Written for <code>{answer.standIn}</code>. Choose another model above.
          </p>
        )}
        {Boolean(answer?.diagnostics.length) && (
          <DiagnosticList diagnostics={answer?.diagnostics ?? []} onReveal={onReveal} />
        )}
        {shown !== text && <p className="hint">Shortened here. Copy gives the whole.</p>}
        {shown && <pre>{shown}</pre>}
      </section>
    </div>
  );
}
