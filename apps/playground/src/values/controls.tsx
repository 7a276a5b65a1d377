import { isMissing } from "@cuecard/core/values";
import { type ReactElement, useRef } from "react";
import { choicesOf, type Field, type Kind } from "./fields.ts";
import { Spelling } from "./yaml-text.ts";

interface ControlProps {
  id: string;
  label: string;
  field: Field;
  kind: Kind;
  value: unknown;
  placeholder: string;
  /** Undefined when it is emptied. */
  onChange(value: unknown): void;
}

const NUMBER = /^-?(?:\d+\.?\d*|\.\d+)$/;
const DATA_URL = /^data:([^;,]*);base64,/;
/** The arguments are a text in an editor, and are saved at every key. */
const MAX_MEDIA_BYTES = 5 * 2 ** 20;

function attributesOf({ id, label, field }: ControlProps): Record<string, string | undefined> {
  return { id, "aria-label": label, "aria-describedby": field.schema.description ? `${id}-help` : undefined };
}

/** A text area, so that pasted text keeps its line breaks. */
export function TextControl(props: ControlProps): ReactElement {
  const { kind, value, placeholder, onChange } = props;
  const change = (typed: string): void =>
    onChange(typed === "" ? undefined : kind === "number" && NUMBER.test(typed) ? new Spelling(typed) : typed);
  return (
    <textarea
      {...attributesOf(props)}
      rows={1}
      spellCheck={false}
      autoCapitalize="off"
      placeholder={placeholder}
      value={isMissing(value) ? "" : String(value)}
      onChange={({ target }) => change(target.value)}
    />
  );
}

export function ChoiceControl(props: ControlProps): ReactElement {
  const { field, value, placeholder, onChange } = props;
  const choices: unknown[] = [...new Set([...choicesOf(field), value])].filter((each) => !isMissing(each));
  return (
    <select
      {...attributesOf(props)}
      value={choices.indexOf(value)}
      onChange={({ target }) => onChange(choices[Number(target.value)])}
    >
      {(field.isKnown || isMissing(value)) && <option value={-1}>{placeholder || "not given"}</option>}
      {choices.map((choice, index) => (
        <option key={index} value={index}>
          {String(choice)}
        </option>
      ))}
    </select>
  );
}

/** A URL, or a file that is chosen, dropped or pasted. Only a file is shown, since the page loads no URL. */
export function MediaControl(props: ControlProps & { onProblem(problem: string): void }): ReactElement {
  const { label, value, onChange, onProblem } = props;
  const picker = useRef<HTMLInputElement>(null);
  const type = typeof value === "string" ? DATA_URL.exec(value)?.[1] : undefined;
  const take = (files: FileList | null, event: { preventDefault(): void }): void => {
    const [file] = files ?? [];
    if (!file) return;
    event.preventDefault();
    const reader = new FileReader();
    reader.onload = () => onChange(reader.result);
    reader.onerror = () => onProblem(`Cannot read ${file.name}.`);
    if (file.size <= MAX_MEDIA_BYTES) reader.readAsDataURL(file);
    else onProblem(`${file.name} is larger than 5 MB. Give its URL instead.`);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its button does the same
    <div
      className="media"
      onDrop={(event) => take(event.dataTransfer.files, event)}
      onPaste={(event) => take(event.clipboardData.files, event)}
    >
      {type === undefined ? (
        <TextControl {...props} placeholder="A URL, or drop a file" />
      ) : (
        <>
          {type.startsWith("image/") && <img src={String(value)} alt="" />}
          <code>{type}</code>
          <button type="button" className="quiet" aria-label={`Clear ${label}`} onClick={() => onChange(undefined)}>
            Clear
          </button>
        </>
      )}
      <button type="button" aria-label={`File for ${label}`} onClick={() => picker.current?.click()}>
        File…
      </button>
      <input
        type="file"
        hidden
        ref={picker}
        onChange={(event) => {
          take(event.target.files, event);
          event.target.value = "";
        }}
      />
    </div>
  );
}
