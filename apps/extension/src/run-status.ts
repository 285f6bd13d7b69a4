import * as vscode from 'vscode';
import { oneLine, withoutIcons } from './plain-text.js';

const RESULT_MS = 10_000;
const MAX_COMMAND_LENGTH = 40;

/** The status bar's entry for Run Command. It belongs to the command that was started last. */
export class RunStatus implements vscode.Disposable {
  readonly #item = vscode.window.createStatusBarItem('termyard.run', vscode.StatusBarAlignment.Left);
  #latest: object | undefined;
  #hiding: NodeJS.Timeout | undefined;

  /** Shows the command as running. The function that is returned takes its outcome, or none if it did not run. */
  begin(session: { id: string; name: string }, command: string): (outcome?: Outcome) => void {
    const run = (this.#latest = {});
    const item = this.#item;
    const what = withoutIcons(`${session.name}: ${oneLine(command, MAX_COMMAND_LENGTH)}`);
    clearTimeout(this.#hiding);
    item.name = 'Termyard: Run Command';
    item.text = `$(loading~spin) ${what}`;
    item.tooltip = `${session.id}\n${command}`;
    item.command = { command: 'termyard.attach', title: 'Show', arguments: [session.id] };
    item.show();
    return (outcome) => {
      if (this.#latest !== run) return;
      if (!outcome) return item.hide();
      item.text = `$(${outcome.succeeded ? 'check' : 'error'}) ${what} · ${outcome.text}`;
      this.#hiding = setTimeout(() => item.hide(), RESULT_MS);
    };
  }

  dispose(): void {
    clearTimeout(this.#hiding);
    this.#item.dispose();
  }
}

interface Outcome {
  succeeded: boolean;
  text: string;
}
