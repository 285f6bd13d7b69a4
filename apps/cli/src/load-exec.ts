import { existsSync, readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { Script } from 'node:vm';
import type * as Exec from './exec/exec.js';

/**
 * Loads the bundle of `exec`, with the bytecode that scripts/compile.js has left for this very Node. Compiling it anew
 * takes a sixth as long as Node's own start, and `import()` longer still.
 */
export function loadExec(): typeof Exec {
  const filename = `${import.meta.dirname}/exec.cjs`;
  const compiled = `${filename}.${process.version}-${process.platform}-${process.arch}`;
  const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
  const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  const loaded = { exports: {} };
  const run = script.runInThisContext() as (...moduleScope: unknown[]) => void;
  run(loaded.exports, createRequire(filename), loaded, filename);
  return loaded.exports as typeof Exec;
}
