import { CuecardError } from "@cuecard/core";
import { shellCommand, typeScriptCode } from "../session/snippets.ts";
import { forPage } from "./evaluate.ts";
import type { Copyable } from "./protocol.ts";
import { assembleSession, attempt, type Counted, messagesOfSession, needsRequest } from "./render-session.ts";

export function textToCopy(what: Copyable, session: Counted): string {
  switch (what) {
    case "text":
      return resultText(session);
    case "messages":
      return JSON.stringify(messagesOfSession(session), null, 2);
    case "command":
      return shellCommand(session, needsRequest(session));
    case "code":
      return typeScriptCode(session, needsRequest(session));
  }
}

/** The page shows labels in the place of media, so no diagnostic there says why there is no text to copy. */
function resultText(session: Counted): string {
  const result = attempt(() => assembleSession(session));
  if (!(result instanceof CuecardError)) return result.text;
  const notText = result.diagnostics.find(({ code }) => code === "message_not_text");
  throw notText ? new Error(`${notText.message}; ${forPage(notText).help}`) : result;
}
