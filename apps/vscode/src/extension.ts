import { commands, type ExtensionContext, Uri, window } from "vscode";
import { PreviewPanel } from "./preview/panel.ts";
import { recogniseTemplates } from "./recognise-templates.ts";
import { connect } from "./server-connection.ts";

export function activate(context: ExtensionContext): void {
  const ask = connect(context);
  let panel: PreviewPanel | undefined;

  /** The button above an editor passes that editor's file. */
  const preview = (clicked: unknown): void => {
    const uri = clicked instanceof Uri ? clicked : window.activeTextEditor?.document.uri;
    if (uri?.scheme !== "file") {
      void window.showInformationMessage("Open a template that is saved on disk, and then preview it.");
      return;
    }
    if (!panel?.isOpen) panel = new PreviewPanel(context.extensionUri, ask);
    panel.show(uri);
  };

  context.subscriptions.push(commands.registerCommand("cuecard.preview", preview), ...recogniseTemplates(ask));
}
