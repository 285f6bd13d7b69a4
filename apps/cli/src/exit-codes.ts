import type { CommandResult } from '@termyard/core';

export const TIMED_OUT = 124;
const OWN_FAILURE = 125;
const INTERRUPTED = 130;
/** What a shell reports for a program that a closed pipe ended. */
export const CLOSED_PIPE = 141;

/** These pass on another program's code, so their own failures take one that programs rarely use. */
const PASS_CODES_ON = new Set(['run', 'enter', 'exec', 'wait', 'attach', 'agent']);

export function failureCode(commandName: string | undefined): number {
  return PASS_CODES_ON.has(commandName ?? '') ? OWN_FAILURE : 1;
}

export function commandCode({ status, exitCode }: CommandResult): number {
  if (status === 'timed-out') return TIMED_OUT;
  return status === 'cancelled' ? INTERRUPTED : (exitCode ?? OWN_FAILURE);
}

export function signalCode(signal: string): number {
  const numbers: Partial<Record<string, number>> = process.getBuiltinModule('node:os').constants.signals;
  return 128 + (numbers[signal] ?? 0);
}

export function sessionCode(exit: { exitCode: number | null; signal: string | null }): number {
  return exit.signal === null ? (exit.exitCode ?? OWN_FAILURE) : signalCode(exit.signal);
}
