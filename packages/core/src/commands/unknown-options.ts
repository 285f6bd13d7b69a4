import type { ILogger } from '../events.js';

/** What execa and child_process call our options. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  maxBuffer: 'maxOutputBytes',
  cancelSignal: 'signal',
  workingDirectory: 'cwd',
};
/** Enough for any program's mistakes, and a bound for one that passes data as options. */
const MAX_REMEMBERED = 256;

export const COMMAND_OPTIONS = [
  'timeoutMs',
  'signal',
  'maxOutputBytes',
  'separateStderr',
  'cwd',
  'env',
  'input',
];

type Sink = Pick<ILogger, 'warn'>;

const told = new WeakMap<Sink, Set<string>>();
const processWarnings: Sink = {
  warn(message) {
    const { process } = globalThis as { process?: { emitWarning(message: string, type: string): void } };
    if (process) process.emitWarning(message, 'TermyardWarning');
    else console.warn(message);
  },
};

/** An option that is ignored in silence is a time limit that never comes. Each is named to a logger once. */
export function warnOfUnknownOptions(
  options: object,
  known: readonly string[],
  logger: Sink = processWarnings,
): void {
  for (const name of Object.keys(options)) {
    if (known.includes(name)) continue;
    const names = told.get(logger) ?? new Set<string>();
    if (names.has(name) || names.size >= MAX_REMEMBERED) continue;
    told.set(logger, names.add(name));
    const likely = known.find((option) => option === OTHER_NAMES[name] || areAlike(option, name));
    const advice = likely ? `Did you mean ${likely}?` : `The options are ${known.join(', ')}.`;
    logger.warn(`The option ${JSON.stringify(name)} is not known, and was ignored. ${advice}`);
  }
}

function areAlike(option: string, name: string): boolean {
  const [first = '', second = ''] = [option, name].map((word) => word.toLowerCase().replace(/[_-]/g, ''));
  return second.length >= 3 && (first.startsWith(second.slice(0, 6)) || second.startsWith(first));
}
