import type { ReactElement } from "react";

interface SegmentsProps<Name> {
  names: readonly Name[];
  chosen: Name;
  onChoose(name: NoInfer<Name>): void;
}

export function Segments<Name extends string>({ names, chosen, onChoose }: SegmentsProps<Name>): ReactElement {
  return (
    <div className="segments">
      {names.map((name) => (
        <button type="button" key={name} aria-pressed={name === chosen} onClick={() => onChoose(name)}>
          {name}
        </button>
      ))}
    </div>
  );
}
