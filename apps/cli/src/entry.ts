#!/usr/bin/env node
// Every command of a watched agent starts here. Loading the other commands and their parser would take half as long as
// Node's own start, so the usual form of `exec` does without them.
import { loadExec } from './load-exec.js';

const [command, ...words] = process.argv.slice(2);
if (command !== 'exec' || !loadExec().execIfUsual(words)) module.require('./main.cjs');
