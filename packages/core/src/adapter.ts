export { checkCommand, commandLine, DEFAULT_MAX_OUTPUT_BYTES, MAX_COMMAND_BYTES } from './commands/checks.js';
export { cutMark, HeadTailBuffer } from './commands/head-tail-buffer.js';
export { outputOrThrow } from './commands/output-or-throw.js';
export { CommandProgress } from './commands/progress.js';
export { invalidArgument } from './errors.js';
export { Listeners } from './listeners.js';
export { cdCommand, inDirectory, resolveDirectory, shellQuote } from './quote.js';
export { checkSize, DEFAULT_COLS, DEFAULT_ROWS, MAX_COLS, MAX_ROWS } from './size.js';
export { startTimer } from './timer.js';
