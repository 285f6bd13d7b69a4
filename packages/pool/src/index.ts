export type { ILogger, ITerminalAdapter, PoolHealthStatus, Terminal } from '@termyard/core';
export { TerminalPool } from './pool.js';
