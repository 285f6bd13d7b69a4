import { type ILogger, TerminalError, TerminalSpawnError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import { TerminalPool } from '@termyard/pool';
import type { ManagerSettings } from './config.js';
import { selectAdapter } from './select-adapter.js';

/** The longest interval that `setInterval` takes, about 25 days. Given more, it fires every millisecond. */
const MAX_INTERVAL_MS = 2 ** 31 - 1;

/** What an initialized manager owns: the adapter, the pool on it, and the clock of maintenance. */
export interface Runtime {
  pool: TerminalPool;
  stop(): Promise<void>;
}

export async function startRuntime(
  settings: ManagerSettings,
  maintain: () => void,
  logger?: ILogger,
): Promise<Runtime> {
  const adapter = selectAdapter(settings, logger);
  try {
    await adapter.initialize();
  } catch (cause) {
    if (cause instanceof TerminalError) throw cause;
    throw new TerminalSpawnError(`Could not initialize the adapter: ${messageOf(cause)}`, { cause });
  }
  const pool = new TerminalPool(settings.poolSize, settings.recycleAfter, adapter, logger);
  await pool.initialize();
  const timer = setInterval(maintain, Math.min(settings.healthCheckInterval, MAX_INTERVAL_MS)).unref();
  return {
    pool,
    async stop() {
      clearInterval(timer);
      await pool.shutdown();
      await adapter.shutdown();
    },
  };
}
