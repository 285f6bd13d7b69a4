import * as vscode from 'vscode';
import { showFailure } from '../notices.js';
import { handBack, takeControl } from './control.js';
import { run } from './run.js';
import type { Services } from '../services.js';
import { attach, create, launchAgent, stop } from './sessions.js';

type Command = (services: Services, ...args: unknown[]) => Promise<unknown>;

const commands: Record<string, Command> = { create, attach, takeControl, handBack, stop, run, launchAgent };

export function registerCommands(services: Services): vscode.Disposable[] {
  return Object.entries(commands).map(([name, command]) =>
    vscode.commands.registerCommand(`termyard.${name}`, (...args: unknown[]) =>
      command(services, ...args).catch((error: unknown) => void showFailure(error)),
    ),
  );
}
