import { type ReactElement, useState } from "react";
import { SAMPLE_MODELS } from "../session/apis.ts";
import { IconButton } from "../shell/icons.tsx";

const MODELS = Object.values(SAMPLE_MODELS);
const OTHER = "other";

/** A model that lays sections out differently, to start a comparison with. */
export function contrastTo(model: string): string {
  return MODELS[model === "" || !model.includes("claude") ? 0 : 1] ?? "";
}

interface ModelPickerProps {
  label: string;
  model: string;
  onChange(model: string): void;
}

export function ModelPicker({ label, model, onChange }: ModelPickerProps): ReactElement {
  const [isTyping, setIsTyping] = useState(false);
  if (isTyping) {
    return (
      <span className="field">
        <input
          aria-label={label}
          placeholder="provider:model"
          value={model}
          spellCheck={false}
          autoCapitalize="off"
          // biome-ignore lint/a11y/noAutofocus: it takes the place of the list that had the focus
          autoFocus
          onChange={({ target }) => onChange(target.value)}
        />
        <IconButton icon="close" label="Back to the list" onClick={() => setIsTyping(false)} />
      </span>
    );
  }
  return (
    <select
      aria-label={label}
      value={model}
      onChange={({ target }) => (target.value === OTHER ? setIsTyping(true) : onChange(target.value))}
    >
      <option value="">No model</option>
      {[...new Set([...MODELS, model])].filter(Boolean).map((id) => (
        <option key={id}>{id}</option>
      ))}
      <option value={OTHER}>Another…</option>
    </select>
  );
}
