export { deferred, type Deferred } from './deferred.js';
export { messageOf, shown } from './errors.js';
export { offeredVSCodeAdapter, offerVSCodeAdapter } from './vscode-offer.js';
