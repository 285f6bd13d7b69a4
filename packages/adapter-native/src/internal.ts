export { defaultShell, NO_PAGER_ENV, Shell } from '@termyard/runner/internal';
export { findProgram } from './channel/program.js';
export { createLocalHost, localHost, type PtySource } from './local-host.js';
