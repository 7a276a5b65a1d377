import type { TokenShare } from "@cuecard/tools/tokens";
import { Children, type ReactElement } from "react";
import type { Session } from "../session/session.ts";
import { Prose } from "../shell/prose.tsx";
import type { FileRange } from "../state/pointing.ts";
import { useAnswer } from "../state/use-answer.ts";
import { STYLE_PATH, type TokenCount } from "../worker/protocol.ts";
import { tintOf } from "./tints.ts";

interface TokenCountsProps {
  session: Session;
  names: readonly string[];
  onReveal(range: FileRange): void;
}

/** Mounting this is what loads the tokenizer. */
export function TokenCounts({ session, names, onReveal }: TokenCountsProps): ReactElement {
  const { answer, problem, isStale } = useAnswer("tokens", session);
  if (problem) return <p className="hint">Could not count: {problem}</p>;
  if (!answer) return <p className="hint">Loading the tokenizer…</p>;

  const table = (title: string, shares: TokenShare[], total: number, rest: string): ReactElement => (
    <table>
      <caption>{title}</caption>
      <tbody>
        {shares.map(({ name, tokens }) => (
          <tr key={name}>
            <th scope="row">
              {name === null || name === STYLE_PATH ? <i>{name ? "the output style" : rest}</i> : name}
            </th>
            <td className="bar">
              <span
                className={title === "By argument" && name !== null && name !== STYLE_PATH ? "tint" : undefined}
                style={{ ...tintOf(name ?? "", names), width: `${(100 * tokens) / total}%` }}
              />
            </td>
            <td>{tokens.toLocaleString("en")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  const column = (shares: TokenCount | null): ReactElement => {
    if (!shares) return <p className="hint">Tokens are counted once it renders.</p>;
    const { total, files, sections, arguments: values, prefix } = shares;
    const endsAt = prefix?.endsAt;
    return (
      <div className="tokens">
        <p>
          <strong className="total">{total.toLocaleString("en")}</strong> {total === 1 ? "token" : "tokens"}{" "}
          <span className="hint">in o200k_base; an estimate for other models</span>
        </p>
        {prefix && (
          <p className="prefix-note">
            <b>Cached prefix</b> <Prose text={prefix.sentence} />{" "}
            {endsAt && (
              <button type="button" className="link" onClick={() => onReveal(endsAt)}>
                Go there
              </button>
            )}
          </p>
        )}
        {values.length > 0 && table("By argument", values, total, "the template")}
        {sections.some(({ name }) => name !== null) && table("By section", sections, total, "no section")}
        {files.length > 1 && table("By file", files, total, "")}
      </div>
    );
  };
  return (
    <div className="columns" aria-busy={isStale}>
      {Children.toArray(answer.map(column))}
    </div>
  );
}
