const INSTALLED_SCRIPT = /\/(?:\.?bin|bundle)\/(?!(?:cli|index|main)\b)([\w-]+)(?:\.[cm]?js)?$/;

/** A process's name, except that a command which npm has installed goes by its own, and not by Node's. */
export function programName(name: string, argv: () => string[]): string {
  // Later versions of Node name their first thread, and so the process, MainThread.
  if (name !== 'node' && !name.endsWith('MainThread')) return name;
  const script = argv().find((word, index) => index > 0 && !word.startsWith('-')) ?? '';
  return INSTALLED_SCRIPT.exec(script)?.[1] ?? 'node';
}
