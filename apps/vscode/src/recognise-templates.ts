import { commands, type Disposable, languages, type TextDocument, window, workspace } from "vscode";
import { LanguageChooser } from "./languages.ts";
import { type Ask, TEMPLATES } from "./server-connection.ts";

/** Asks the server about each file in sight. A template gets the preview's button, and the language of its syntax. */
export function recogniseTemplates(ask: Ask): Disposable[] {
  const chooser = new LanguageChooser();
  const paths = new Set<string>();

  const recognise = async (document: TextDocument): Promise<void> => {
    if (languages.match(TEMPLATES, document) === 0) return;
    const { uri } = document;
    const { syntax } = await ask("cuecard/cases", { uri: uri.toString() });
    if (syntax) paths.add(uri.fsPath);
    else paths.delete(uri.fsPath);
    await commands.executeCommand("setContext", "cuecard.templates", [...paths]);
    const language = syntax && !document.isClosed && chooser.choose(uri.toString(), document.languageId, syntax);
    if (language) await languages.setTextDocumentLanguage(document, language);
  };

  const recogniseVisible = (): void => {
    // The client itself reports a server that fails.
    void Promise.allSettled(window.visibleTextEditors.map(({ document }) => recognise(document)));
  };

  recogniseVisible();
  return [
    window.onDidChangeVisibleTextEditors(recogniseVisible),
    workspace.onDidSaveTextDocument(recogniseVisible),
    // A change of language is announced as a close too.
    workspace.onDidCloseTextDocument(({ uri, isClosed }) => isClosed && chooser.forget(uri.toString())),
  ];
}
