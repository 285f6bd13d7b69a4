import { writeSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { PASSED_SIGNALS } from './escort.js';
import { attempt, decodedEnvironment, handDown, heedSignals, type Inheritance } from './inheritance.js';
import { become } from './system.js';

/** Says why a program did not start, and gives the code that a shell would. */
export function refuse(program: string, error: unknown): number {
  const { code } = error as NodeJS.ErrnoException;
  const reason = [...getSystemErrorMap().values()].find(([name]) => name === code)?.[1] ?? String(error);
  attempt(() => writeSync(2, `termyard: ${program}: ${code === 'ENOENT' ? 'command not found' : reason}\n`));
  return code === 'ENOENT' ? 127 : 126;
}

/** With nobody to show it to, this process turns into the program, and nothing of ours is left. */
export function becomeProgram(inheritance: Inheritance): never {
  try {
    heedSignals();
    handDown(inheritance, () => become(inheritance.argv, inheritance.env));
  } catch (error) {
    process.exitCode = refuse(String(inheritance.argv[0]), error);
  }
  process.exit();
}

/** Where the C library or /proc cannot be reached. */
export function runAsChild([program = '', ...args]: readonly string[]): void {
  const { spawn } = process.getBuiltinModule('node:child_process');
  const child = spawn(program, args, { stdio: 'inherit', env: decodedEnvironment() });
  for (const signal of PASSED_SIGNALS) process.on(signal, () => child.kill(signal));
  child.on('error', (error) => process.exit(refuse(program, error)));
  child.on('exit', (code, signal) => {
    if (signal === null) process.exit(code);
    process.exitCode = 128 + process.getBuiltinModule('node:os').constants.signals[signal];
    process.removeAllListeners(signal).kill(process.pid, signal);
  });
}
