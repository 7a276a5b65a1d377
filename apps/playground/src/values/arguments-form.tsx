// Imported on demand. The form keeps no values: it reads the arguments' text, and writes each change into it.

import { CuecardError, readValues } from "@cuecard/core";
import { isMissing, own } from "@cuecard/core/values";
import { type CSSProperties, type ReactElement, useId, useMemo, useRef } from "react";
import type { ReadArgument } from "../assist/stand-ins.ts";
import { tintOf } from "../result/tints.ts";
import { Icon, IconButton } from "../shell/icons.tsx";
import { Prose } from "../shell/prose.tsx";
import type { Actions } from "../state/use-workspace.ts";
import { ChoiceControl, MediaControl, TextControl } from "./controls.tsx";
import { blankOf, type Field, fieldOfItem, fieldsOfArguments, fieldsOfObject, type Kind, kindOf } from "./fields.ts";
import { type ValuePath, withValue } from "./yaml-text.ts";
import "../styles/form.css";

const MAX_ROWS = 100;

interface ArgumentsFormProps {
  text: string;
  known: readonly ReadArgument[];
  actions: Actions;
}

export function ArgumentsForm({ text, known, actions }: ArgumentsFormProps): ReactElement {
  const values = useMemo(() => read(text), [text]);
  if (values instanceof CuecardError) {
    return (
      <p className="arguments-form">
        <Prose text={`Mend the arguments in YAML first: ${values.diagnostics[0]?.message}.`} />
      </p>
    );
  }
  const names = known.map(({ name }) => name);
  const form: Form = {
    set: (path, value) => actions.edit((session) => ({ values: withValue(session.values, path, value) })),
    refuse: (problem) => actions.notify({ text: problem, isProblem: true }),
  };
  const fields = [...fieldsOfArguments(known, values)];
  return (
    <div className="arguments-form">
      {fields.length === 0 && <p className="hint">This template takes no arguments.</p>}
      {fields.slice(0, MAX_ROWS).map(([name, field]) => (
        <Row key={name} path={[name]} value={own(values, name)} tint={tintOf(name, names)} {...{ field, form }} />
      ))}
      <More count={fields.length} />
    </div>
  );
}

function read(text: string): Record<string, unknown> | CuecardError {
  try {
    return readValues(text);
  } catch (thrown) {
    if (thrown instanceof CuecardError) return thrown;
    throw thrown;
  }
}

interface Form {
  set(path: ValuePath, value: unknown): void;
  refuse(problem: string): void;
}

interface RowProps {
  path: ValuePath;
  field: Field;
  value: unknown;
  form: Form;
  tint?: CSSProperties;
  onRemove?(): void;
}

function Row(props: RowProps): ReactElement {
  const { path, field, value, form, tint, onRemove } = props;
  const id = useId();
  const key = path.at(-1);
  // A screen reader hears each name with all that holds it.
  const label = path.map((step) => (typeof step === "number" ? step + 1 : step)).join(" ");
  // Emptying a field must not put another control under the caret.
  const lastKind = useRef<Kind>(undefined);
  const isEmptied =
    (isMissing(value) || value === "") && (lastKind.current === "text" || lastKind.current === "number");
  const kind = isEmptied && document.activeElement?.id === id ? (lastKind.current as Kind) : kindOf(field, value);
  lastKind.current = kind;
  const { description, default: fallback } = field.schema;
  const control = {
    id,
    label,
    field,
    value,
    kind,
    placeholder: fallback === undefined ? (field.isRequired ? "" : "optional") : `default: ${JSON.stringify(fallback)}`,
    // An empty field gives no value, unless its row would go with the value.
    onChange: (next: unknown) => form.set(path, next ?? (field.isKnown ? undefined : "")),
  };
  const help = typeof description === "string" && (
    <p className="hint" id={`${id}-help`}>
      {description}
    </p>
  );
  const isGroup = kind === "list" || kind === "object";
  return (
    <div className="form-row" data-is-group={isGroup} data-is-item={typeof key === "number"}>
      <label htmlFor={id}>
        <code className={tint && "tint"} style={tint}>
          {typeof key === "number" ? key + 1 : key}
        </code>
      </label>
      <div className="form-value">
        {isGroup && help}
        {isGroup ? (
          <fieldset aria-label={label}>
            {kind === "list" ? <Items {...props} label={label} /> : <Keys {...props} label={label} />}
          </fieldset>
        ) : kind === "choice" ? (
          <ChoiceControl {...control} />
        ) : kind === "media" ? (
          <MediaControl {...control} onProblem={form.refuse} />
        ) : (
          <TextControl {...control} />
        )}
        {!isGroup && help}
      </div>
      {onRemove && <IconButton icon="bin" label={`Remove ${label}`} onClick={onRemove} />}
    </div>
  );
}

function Items({ path, field, value, form, label }: RowProps & { label: string }): ReactElement {
  const items: unknown[] = Array.isArray(value) ? value : [];
  const item = fieldOfItem(field);
  const button = useRef<HTMLButtonElement>(null);
  const remove = (index: number): void => {
    form.set([...path, index], undefined);
    button.current?.focus({ preventScroll: true });
  };
  const add = (): void => {
    form.set([...path, items.length], blankOf(item));
    requestAnimationFrame(() =>
      button.current?.previousElementSibling?.querySelector<HTMLElement>("textarea, select")?.focus(),
    );
  };
  return (
    <>
      {items.slice(0, MAX_ROWS).map((each, index) => (
        <Row key={index} path={[...path, index]} field={item} value={each} form={form} onRemove={() => remove(index)} />
      ))}
      <More count={items.length} />
      <button type="button" className="quiet" aria-label={`Add to ${label}`} onClick={add} ref={button}>
        <Icon name="plus" /> Add
      </button>
    </>
  );
}

function Keys({ path, field, value, form, label }: RowProps & { label: string }): ReactElement {
  // A shape may hold itself, so one inside another unfolds only on request.
  if (isMissing(value) && path.length > 2) {
    return (
      <button type="button" className="quiet" aria-label={`Add ${label}`} onClick={() => form.set(path, {})}>
        <Icon name="plus" /> Add
      </button>
    );
  }
  const fields = [...fieldsOfObject(field, value)];
  const holder = isMissing(value) ? {} : (value as Record<string, unknown>);
  return (
    <>
      {fields.length === 0 && <p className="hint">Its keys are yours to choose: write them in YAML.</p>}
      {fields.slice(0, MAX_ROWS).map(([key, inner]) => (
        <Row key={key} path={[...path, key]} field={inner} value={own(holder, key)} form={form} />
      ))}
      <More count={fields.length} />
    </>
  );
}

function More({ count }: { count: number }): ReactElement | null {
  return count > MAX_ROWS ? <p className="hint">{count - MAX_ROWS} more are in the YAML.</p> : null;
}
