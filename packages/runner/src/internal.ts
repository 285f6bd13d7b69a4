export { Escalation } from './command/escalation.js';
export type { CommandObservers, Execution, ExecutionOptions } from './command/execution.js';
export { defaultShell, dialectOf, unsupportedShellMessage } from './dialects/recognise.js';
export type * from './host.js';
export type { Waiting } from './input/asks.js';
export { checkUnreadInput } from './input/held-input.js';
export { NO_PAGER_ENV } from './shell/pagers.js';
export { Shell, type SavedShell, type ShellActivity, type ShellOptions } from './shell/shell.js';
export { withCarriageReturns } from './shell/stderr.js';
