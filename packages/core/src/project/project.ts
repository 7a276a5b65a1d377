import type { DiscoverOptions } from "../load/discover.ts";
import type { Host } from "../load/host.ts";
import type { Llm } from "../program/request.ts";
import type { Templates } from "../template/templates.ts";
import type { Config } from "./config-keys.ts";
import type { Environment } from "./load-config.ts";

/** A folder of templates, read as its `cuecard.yaml` says. */
export interface Project {
  /** Absolute: the folder of the nearest `cuecard.yaml`, else the folder that was opened. */
  readonly root: string;
  readonly config: Config;
  /** What the project was read through. */
  readonly host: Host;
  /** The templates folder, as the host finds it. */
  readonly templatesFolder: string;
  readonly templates: Templates;
  /** Describes a model, with what `models` in the configuration says about it. */
  describeModel(id: string): Llm;
}

/** The options of `openProject`. One that `cuecard.yaml` also has beats it there; `public`, `allowHosts`, `jinja` and `schemas` add to it. */
export interface ProjectOptions extends Omit<DiscoverOptions, "root" | "defaultSyntax"> {
  /** The templates folder, from the working folder, in place of the one that the project has. */
  templatesFolder?: string;
  /** Give `process.env` to apply the user's own `config.yaml` and the `CUECARD_` variables, as the CLI does. */
  environment?: Environment;
  /** What to read through, in place of the disk and the network. */
  host?: Host;
}
