import { offerVSCodeAdapter } from '@termyard/core/internal';
import type * as vscode from 'vscode';
import { VSCodeAdapter } from '../adapter/vscode-adapter.js';
import { beginLifetime } from './lifetime.js';

/**
 * Call it in `activate`. From then on a manager of type `auto` shows its terminals as tabs. When the
 * context is disposed, every tab and shell of the bridge is closed. A second call does nothing.
 */
export function initializeTerminalBridge(context: Pick<vscode.ExtensionContext, 'subscriptions'>): void {
  const lifetime = beginLifetime();
  if (!lifetime) return;
  lifetime.add(offerVSCodeAdapter((config, logger) => new VSCodeAdapter(config, logger)));
  context.subscriptions.push({ dispose: lifetime.end });
}
