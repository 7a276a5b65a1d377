import { type Problem, parseTemplate, type TemplateOptions } from "@cuecard/core";
import { type Session, templatePath } from "./session.ts";

/** What `parseTemplate` needs beside a session's text, as plain data. */
export function templateOptions(session: Session): TemplateOptions {
  const { template, syntax, partials, project } = session;
  const path = templatePath(session);
  const unread = Object.entries(project?.unread ?? {}).map(([key, { code, message }]): [string, Problem] => [
    key,
    { severity: "error", code, message, help: null },
  ]);
  const files = Object.fromEntries([...unread, ...partials.map(({ path, text }) => [path, text] as const)]);
  const { syntax: defaultSyntax, public: shared, jinja, schemas } = project?.config ?? {};
  const references = { public: shared, texts: files };
  // A syntax that is asked for can read front matter otherwise than the same one, chosen by the file.
  const isOwnChoice = session.path !== undefined && parseTemplate(template, { path, defaultSyntax }).syntax === syntax;
  const options = { ...(isOwnChoice ? { defaultSyntax } : { syntax }), path, files, references };
  if (!project) return options;
  const { folder, assetRoots, dialect, media } = project;
  return {
    ...options,
    jinja,
    schemas,
    media: { ...Object.fromEntries(unread), ...media },
    origin: { root: ".", path, folder, assetRoots, dialect },
  };
}
