// A regular expression can backtrack for hours over one ordinary sentence, and nothing else in its thread runs meanwhile.
// Every wait for a pattern searches through this file. The daemon may not stall even for a moment, so it uses a thread.
import { invalidArgument, messageOf, type TerminalError } from '../errors.js';
import { linePattern } from './line-pattern.js';

/** A sound pattern searches a screenful in microseconds, and this many characters in far less than a millisecond. */
const [LIMIT_MS, CHARACTERS_PER_MS] = [1000, 10_000];

/** Declared here, since this package is compiled without Node's types. */
interface Runtime {
  getBuiltinModule?(name: 'node:vm'): {
    createContext(globals: object): object;
    Script: new (code: string) => { runInContext(context: object, options: { timeout: number }): number };
  };
  cpuUsage(): { user: number; system: number };
}

const runtime = (globalThis as { process?: Runtime }).process;
let runFor: ((timeoutMs: number, search: () => number) => number) | undefined;

/** A pattern that a person or a model wrote, in which `^` and `$` match at each line. `subject` names it in the error. */
export function compileLinePattern(written: string, subject = 'The pattern'): RegExp {
  const { source, ignoreCase } = linePattern(written);
  try {
    return new RegExp(source, ignoreCase ? 'mi' : 'm');
  } catch (error) {
    throw invalidArgument(`${subject} must be a JavaScript regular expression. ${messageOf(error)}.`);
  }
}

export function slowPatternError(): TerminalError {
  return invalidArgument('The pattern takes too long to match. Use a simpler one, without nested repeats.');
}

/** As `text.search(pattern)`, but throws once that has taken a second. A browser has no way to stop it. */
export function guardedSearch(text: string, pattern: RegExp): number {
  runFor ??= stoppableRunner();
  // A pattern with a search of its own guards that itself.
  if (!runtime || !runFor || Object.hasOwn(pattern, Symbol.search)) return text.search(pattern);
  const limitMs = LIMIT_MS + Math.floor(text.length / CHARACTERS_PER_MS);
  const cpuMs = (): number => {
    const { user, system } = runtime.cpuUsage();
    return (user + system) / 1000;
  };
  // Time in which this process did not run, as on a busy machine, is not the pattern's.
  for (const began = cpuMs(); cpuMs() - began < limitMs / 4;) {
    try {
      return runFor(limitMs, () => text.search(pattern));
    } catch (error) {
      if ((error as { code?: unknown }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') break;
    }
  }
  throw slowPatternError();
}

function stoppableRunner(): typeof runFor {
  const vm = runtime?.getBuiltinModule?.('node:vm');
  if (!vm) return undefined;
  const context = vm.createContext({});
  const script = new vm.Script('search()');
  return (timeout, search) => {
    try {
      return script.runInContext(Object.assign(context, { search }), { timeout });
    } finally {
      Object.assign(context, { search: undefined });
    }
  };
}
