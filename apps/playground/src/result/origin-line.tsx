import type { Span } from "@cuecard/core";
import { positionOf } from "@cuecard/core/diagnostics";
import type { ReactElement } from "react";
import type { Lighting } from "../state/pointing.ts";
import { STYLE_PATH } from "../worker/protocol.ts";
import { tintOf } from "./tints.ts";

const KINDS: Record<Span["kind"], string> = {
  text: "Text",
  value: "A value",
  generated: "Added by the tag",
  if: "The branch",
  iteration: "The loop",
  include: "The include",
  section: "The section",
};

/** Says in words what is lit, for those who cannot see it and for a source that is out of sight. */
export function OriginLine({
  subject,
  names,
}: {
  subject: Lighting["subject"];
  names: readonly string[];
}): ReactElement {
  if (!subject) return <>Point at any part to see where it came from.</>;
  const { argument, kind, source, via } = subject.leaf;
  if (source.file === STYLE_PATH) return <>The system text of the output style.</>;
  return (
    <>
      {argument === undefined ? (
        KINDS[kind]
      ) : (
        <code className="tint" style={tintOf(argument, names)}>
          {argument}
        </code>
      )}{" "}
      at <code>{positionOf(source)}</code>
      {via.length > 0 && (
        <>
          , included from <code>{via.toReversed().map(positionOf).join(" ← ")}</code>
        </>
      )}
      {placesOf(subject)}
    </>
  );
}

function placesOf({ leaf, counts, isPartial }: NonNullable<Lighting["subject"]>): string {
  // A section writes its opening and its closing, which are not two places.
  if (leaf.kind === "generated" || counts.every((count) => count <= 1)) return "";
  const [left, right = left] = counts.map((count) => count.toLocaleString("en"));
  const amount = `${isPartial ? "at least " : ""}${left} ${counts[0] === 1 ? "place" : "places"}`;
  return left === right ? `, in ${amount}` : `, in ${amount} on the left and ${right} on the right`;
}
