import { NativeAdapter } from '@termyard/adapter-native';
import { type ILogger, type ITerminalAdapter, TerminalError } from '@termyard/core';
import { offeredVSCodeAdapter } from '@termyard/core/internal';
import type { ManagerSettings } from './config.js';

/**
 * VS Code's adapter is chosen only if an extension has initialized the bridge. Environment variables would mislead: a
 * script in VS Code's terminal has them too, but cannot reach its API.
 */
export function selectAdapter(
  { adapter, type, shellConfig }: ManagerSettings,
  logger?: ILogger,
): ITerminalAdapter {
  if (adapter) return adapter;
  const offered = type === 'native' ? undefined : offeredVSCodeAdapter();
  if (offered) return offered(shellConfig, logger);
  if (type === 'vscode') {
    throw new TerminalError(
      'type "vscode" needs the bridge. Call initializeTerminalBridge(context) from @termyard/adapter-vscode in activate(), or use type "auto".',
      { code: 'TERMINAL_UNSUPPORTED' },
    );
  }
  return new NativeAdapter(shellConfig, logger);
}
