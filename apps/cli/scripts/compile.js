import { readFileSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** Writes a bundle's bytecode beside it. V8 checks too little of who made such a file, so its name says that. */
export function compile(bundle) {
  setFlagsFromString('--no-lazy');
  const script = new Script(Module.wrap(readFileSync(bundle, 'utf8')));
  // Bytecode is taken only under the flags that it was saved with.
  setFlagsFromString('--lazy');
  writeFileSync(
    `${bundle}.${process.version}-${process.platform}-${process.arch}`,
    script.createCachedData(),
  );
}
