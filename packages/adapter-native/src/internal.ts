export { openProcess } from './channel/open.js';
export type { ProcessExit } from './channel/process.js';
export { findProgram } from './channel/program.js';
export type { Execution } from './command/execution.js';
export { defaultShell } from './shell/dialect.js';
export { NO_PAGER_ENV } from './shell/pagers.js';
export { Shell, type ShellOptions, type ShellState } from './shell/shell.js';
