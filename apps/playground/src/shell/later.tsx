// The parts of the page that the first result does not need.

import { type ComponentType, lazy, type ReactElement, Suspense } from "react";

export const NOT_LOADED = "A part of the page did not load. Check the connection, and reload.";

/** A component that is loaded when it is first shown. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => ReactElement {
  const NotLoaded: ComponentType<Props> = () => <p className="failure">{NOT_LOADED}</p>;
  const Loaded = lazy(async () => ({ default: await load().catch(() => NotLoaded) }));
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
