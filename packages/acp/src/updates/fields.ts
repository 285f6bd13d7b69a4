// An update is whatever the agent sent, so each field is checked where it is read. One of the wrong type counts as absent.
import type { TerminalExitStatus } from '../protocol.js';

export function fieldsOf(value: unknown): Partial<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? value : {};
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function exitOf(exitCode: unknown, signal: unknown): TerminalExitStatus {
  return {
    exitCode: Number.isInteger(exitCode) ? (exitCode as number) : null,
    signal: textOf(signal) ?? null,
  };
}
