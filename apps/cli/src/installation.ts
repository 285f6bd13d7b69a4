import path from 'node:path';

/** Filled in by the bundler. */
declare const TERMYARD_VERSION: string;

export const VERSION = TERMYARD_VERSION;

/** The folder that holds every bundled file. */
const DIST = import.meta.dirname;

export const OWN_COMMAND = [process.execPath, path.join(DIST, 'termyard.cjs')] as const;

export const DAEMON_COMMAND = [...OWN_COMMAND, 'daemon', 'run'];
