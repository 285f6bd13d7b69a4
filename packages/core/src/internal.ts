export { MAX_REDRAW_LENGTH, RedrawBuffer } from './commands/redraw-buffer.js';
export { deferred, type Deferred } from './deferred.js';
export { messageOf, shown } from './errors.js';
export { offeredVSCodeAdapter, offerVSCodeAdapter } from './vscode-offer.js';
export { compileLinePattern, guardedSearch, slowPatternError } from './commands/guarded-search.js';
export { linePattern } from './commands/line-pattern.js';
export { COMMAND_OPTIONS, warnOfUnknownOptions } from './commands/unknown-options.js';
export { shellLine } from './quote.js';
export { Portion } from './portion.js';
