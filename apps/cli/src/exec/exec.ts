// The entry of a bundle of its own, since every command of an agent pays for loading it.
import { findLibc } from '@termyard/adapter-native/internal/libc';
import { attempt, readInheritance } from './inheritance.js';
import { becomeProgram, runAsChild } from './plain.js';
import { planShowing, type ExecOptions } from './showing.js';
import { ShownProgram } from './shown-program.js';

/** The program starts without the daemon's answer after this long, and is shown once that comes. */
const ANSWER_MS = 250;

/** Runs the program, which is the end of this process's arguments, and ends this process as it does. */
export async function exec(argv: readonly string[], options: ExecOptions): Promise<void> {
  const inheritance = process.platform === 'linux' ? attempt(() => readInheritance(argv.length)) : undefined;
  if (!inheritance || !findLibc()) return runAsChild(argv);
  // Otherwise the program's own `pkill node` would reach this process, and through it the program.
  process.title = 'termyard exec';
  try {
    const program = new ShownProgram(inheritance, planShowing(argv, options));
    const isLate = new Promise<true>((resolve) => setTimeout(resolve, ANSWER_MS, true));
    if (await Promise.race([program.link.accepted, isLate])) return program.run();
  } catch {
    // As when descriptors have run out, or a sandbox forbids a call. The program matters more than showing it.
  }
  becomeProgram(inheritance);
}
