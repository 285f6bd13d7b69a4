// Apart from the main entry, so that a client never loads the schema library.
export { METHOD_NAMES, parseParams } from './schemas.js';
