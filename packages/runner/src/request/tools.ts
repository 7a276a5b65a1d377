import type { Redactor } from "../model/redact.ts";
import { defineTools } from "../model/tool-calls.ts";
import type { Operator } from "../operator.ts";
import type { RunOptions } from "../options.ts";
import type { FullPresenter } from "../presenters/presenter.ts";
import { describeProject } from "../project/layout.ts";
import type { PlannedTool } from "../results.ts";
import type { Changing, ToolOptions } from "../tools/options.ts";
import type { Tool } from "../tools/tool.ts";
import { createTools } from "../tools/toolbox.ts";
import { checkedAt, type Settings } from "./settings.ts";
import type { Surroundings } from "./surroundings.ts";

/** Each call gives tools with context variables of their own, so one file's reply never depends on another's. */
export type ToolMaker = (presenter: FullPresenter, operator: Operator | undefined, changing?: Changing) => Tool[];

export async function toolMakerOf(
  options: RunOptions,
  { root, config, allowRead, environment }: Surroundings,
  settings: Settings,
  redactor: Redactor,
): Promise<ToolMaker> {
  const layout = Object.entries(await describeProject(root));
  const fixed = {
    root,
    allowRead,
    environment,
    exclude: config.exclude ?? [],
    // Only the user's own file can put these in the configuration.
    allowWrite: options.allowWrite ?? config.allowWrite ?? false,
    allowRun: options.allowRun ?? config.allowRun ?? false,
    enabled: settings.enabledTools,
    extra: [...(options.tools ?? [])],
  };
  return (shownTo, operator, changing) => {
    let hasHiddenKey = false;
    const secrets = (text: string): string => {
      const hidden = redactor.credentials.text(text);
      hasHiddenKey ||= hidden !== text;
      return hidden;
    };
    const presenter: ToolOptions["presenter"] = {
      showActivity: (label, detail, tone) => shownTo.showActivity(label, redactor.text(detail), tone),
    };
    const own = {
      variables: new Map(layout),
      presenter,
      operator,
      changing,
      secrets,
      hasHiddenKey: () => hasHiddenKey,
    };
    return checkedAt(settings.places.enabledTools, () => createTools({ ...fixed, ...own }));
  };
}

export async function describeTools(tools: readonly Tool[]): Promise<PlannedTool[]> {
  return (await defineTools(tools)).map(({ name, description = "", inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
}
