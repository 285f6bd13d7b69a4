// The entry of a bundle of its own, since every command of an agent pays for loading it.
import { findLibc, loadKoffiQuickly } from '@termyard/adapter-native/internal/libc';
import { attempt, readInheritance } from './inheritance.js';
import { becomeProgram, runAsChild } from './plain.js';
import { planShowing, type ExecOptions } from './showing.js';
import { ShownProgram } from './shown-program.js';
import { readUsualForm } from './usual-form.js';

/** Runs the program, which is the end of this process's arguments, and ends this process as it does. */
export async function exec(argv: readonly string[], options: ExecOptions): Promise<void> {
  const inheritance = process.platform === 'linux' ? attempt(() => readInheritance(argv.length)) : undefined;
  if (!inheritance || !findLibc(loadKoffiQuickly)) return runAsChild(argv);
  // Otherwise the program's own `pkill node` would reach this process, and through it the program.
  process.title = 'termyard exec';
  try {
    if (await new ShownProgram(inheritance, planShowing(argv, options)).run()) return;
  } catch {
    // As when descriptors have run out, or a sandbox forbids a call. The program matters more than showing it.
  }
  becomeProgram(inheritance);
}

/** Takes the words after `exec`. False if they are not of the usual form, and nothing has been done. */
export function execIfUsual(words: readonly string[]): boolean {
  const usual = readUsualForm(words);
  if (usual) void exec(usual.argv, usual.options);
  return usual !== undefined;
}
