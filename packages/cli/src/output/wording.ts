// Core says what to do, and this says it as a command line does.

import type { Diagnostic } from "@cuecard/core";
import { reworded, type Wording } from "@cuecard/core/diagnostics";

const JSON_SAMPLES: Readonly<Record<string, string>> = { list: '["a", "b"]', object: '{"key": "value"}' };

export const ON_THE_COMMAND_LINE: Wording = (remedy) => {
  switch (remedy.kind) {
    case "value": {
      const { name = "NAME", type = "", choices } = remedy;
      if (remedy.name === undefined && type === "") return 'pass NAME="VALUE", with the quotes if it has spaces';
      const sample = type === "list" && choices ? JSON.stringify(choices.slice(0, 1)) : JSON_SAMPLES[type];
      return sample ? `pass ${name}:='${sample}'` : `pass ${name}=${choices?.join("|") ?? "VALUE"}`;
    }
    case "typedValue":
      return `pass a ${remedy.type} as NAME:=${remedy.type === "number" ? "3" : "false"}`;
    case "model":
      return "pass --model";
    case "request":
      return "pass --to request";
    case "filter":
      return `pass --filters FILE, a module that exports \`${remedy.name}\``;
    case "media":
      return "pass a URL, or a file with --media key=PATH";
    case "typedMedia":
      return "pass --media a file whose extension shows its type, such as .png";
    case "mediaFile":
      return undefined;
    case "publicValue":
      return `add it to \`public\` in cuecard.yaml, or pass --set public.${remedy.path}=VALUE`;
    case "allowRead":
      return `pass --allow-read ${remedy.path}`;
    case "allowHost":
      return `pass --allow-host ${remedy.host}`;
  }
};

export function forCommandLine<Found extends Pick<Diagnostic, "help" | "advice">>(found: Found): Found {
  return reworded(found, ON_THE_COMMAND_LINE);
}
