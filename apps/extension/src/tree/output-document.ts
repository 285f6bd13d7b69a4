import type { HistoryEntry } from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import { oneLine } from '../plain-text.js';
import type { WindowLink } from '../window-link.js';

const SCHEME = 'termyard-output';
const MAX_TITLE_LENGTH = 40;

/** The path only names the editor's tab. */
export function outputUri({ id, text }: HistoryEntry): vscode.Uri {
  const title = oneLine(text, MAX_TITLE_LENGTH).replaceAll('/', '\u2215');
  return vscode.Uri.from({ scheme: SCHEME, path: `/${title}.log`, query: id });
}

/** A command's output as a read-only document. While the command runs, it is read again when its session changes. */
export function registerOutputDocuments(link: WindowLink): vscode.Disposable {
  const changed = new vscode.EventEmitter<vscode.Uri>();
  const unfinished = new Map<string, { uri: vscode.Uri; sessionId: string }>();

  async function provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    const client = await link.client();
    let whole = '';
    for (let offset = 0; ;) {
      const page = await client.readOutput(uri.query, { offset, lastFrames: true });
      if (page.offset > offset) whole += `\n[${page.offset - offset} bytes of output are not kept]\n`;
      whole += page.text;
      const { outputBytes, sessionId, status } = page.command;
      if (page.nextOffset >= outputBytes || page.nextOffset === offset) {
        if (status === 'running' || status === 'waiting-for-input')
          unfinished.set(uri.query, { uri, sessionId });
        else unfinished.delete(uri.query);
        return whole + page.unfinished;
      }
      offset = page.nextOffset;
    }
  }

  return vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent,
    }),
    link.onDidChange((id) => {
      for (const { uri, sessionId } of unfinished.values()) if (sessionId === id) changed.fire(uri);
    }),
    // The command may have ended while the document was opening, when VS Code ignores changes.
    vscode.workspace.onDidOpenTextDocument(({ uri }) => {
      if (uri.scheme === SCHEME && unfinished.has(uri.query)) changed.fire(uri);
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      if (uri.scheme === SCHEME) unfinished.delete(uri.query);
    }),
    changed,
  );
}
