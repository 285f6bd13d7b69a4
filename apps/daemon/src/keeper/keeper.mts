// The keeper's entry point. Whatever bundles the daemon puts a bundle of this file beside it, under this name.
import { Socket } from 'node:net';
import { Keeper } from './process/keeper.js';
import { LINK_FD } from './protocol.js';

// A full disk fails the writes to the log, and that is no reason to end.
process.stderr.on('error', () => undefined);
new Keeper(new Socket({ fd: LINK_FD }));
