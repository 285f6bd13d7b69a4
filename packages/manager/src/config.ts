import type { ITerminalAdapter, ShellConfig } from '@termyard/core';
import { invalidArgument } from '@termyard/core/adapter';
import { checkDuration, checkPoolLimits, DEFAULT_ACQUIRE_TIMEOUT_MS } from '@termyard/pool/internal';
import { checkText } from './session/profile.js';

export interface SessionConfig {
  /** The time limit of a command that is given none. The default is 300,000 ms. */
  commandTimeout?: number | undefined;
  /** The time limit of each cleanup command. The default is 10,000 ms, or `commandTimeout` if that is less. */
  cleanupTimeout?: number | undefined;
  /** The default is `[claude-flow]$ `. */
  prompt?: string | undefined;
}

export interface TerminalManagerConfig extends SessionConfig, ShellConfig {
  /** `auto`, the default, is `vscode` where its bridge has been initialized, and else `native`. */
  type?: 'auto' | 'native' | 'vscode' | undefined;
  /** Used in place of `type` and the shell's settings. The manager initializes it and shuts it down. */
  adapter?: ITerminalAdapter | undefined;
  /** The most terminals, and so the most sessions at once. The default is 5. */
  poolSize?: number | undefined;
  /** How many sessions a terminal serves before it is replaced. The default is 10. */
  recycleAfter?: number | undefined;
  /** How long `spawnTerminal` waits for a free terminal. The default is 30,000 ms. */
  acquireTimeout?: number | undefined;
  /** The time between rounds of maintenance. The default is 60,000 ms. */
  healthCheckInterval?: number | undefined;
}

export interface SessionSettings {
  commandTimeout: number;
  cleanupTimeout: number;
  prompt: string;
}

export interface ManagerSettings extends SessionSettings {
  type: 'auto' | 'native' | 'vscode';
  adapter: ITerminalAdapter | undefined;
  poolSize: number;
  recycleAfter: number;
  acquireTimeout: number;
  healthCheckInterval: number;
  shellConfig: ShellConfig;
}

export function sessionSettings(config: SessionConfig): SessionSettings {
  const { commandTimeout = 300_000, prompt = '[claude-flow]$ ' } = config;
  const { cleanupTimeout = Math.min(commandTimeout, 10_000) } = config;
  checkDuration('commandTimeout', commandTimeout);
  checkDuration('cleanupTimeout', cleanupTimeout);
  checkText('prompt', prompt);
  return { commandTimeout, cleanupTimeout, prompt };
}

export function managerSettings(config: TerminalManagerConfig): ManagerSettings {
  const { type = 'auto', adapter, poolSize = 5, recycleAfter = 10 } = config;
  const { acquireTimeout = DEFAULT_ACQUIRE_TIMEOUT_MS, healthCheckInterval = 60_000 } = config;
  const { shell, env, loadRc, cols, rows, pty } = config;

  if (!['auto', 'native', 'vscode'].includes(type)) {
    throw invalidArgument(`type must be "auto", "native" or "vscode", not ${JSON.stringify(type)}.`);
  }
  for (const method of ['initialize', 'shutdown', 'createTerminal', 'destroyTerminal'] as const) {
    if (adapter && typeof adapter[method] !== 'function')
      throw invalidArgument(`adapter has no ${method} method.`);
  }
  checkPoolLimits(poolSize, recycleAfter);
  checkDuration('acquireTimeout', acquireTimeout);
  checkDuration('healthCheckInterval', healthCheckInterval);
  return {
    ...sessionSettings(config),
    type,
    adapter,
    poolSize,
    recycleAfter,
    acquireTimeout,
    healthCheckInterval,
    shellConfig: { shell, env, loadRc, cols, rows, pty },
  };
}
