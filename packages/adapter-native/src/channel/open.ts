import { TerminalSpawnError } from '@termyard/core';
import { checkSize, invalidArgument } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';
import type { Channel, PipePaths, ProgramListener, ProgramSpec } from '@termyard/runner/internal';
import { FAMILY_VARIABLE } from '../process/family.js';
import { openPipes } from './pipes.js';
import { withPreamble } from './preamble.js';
import { requireDirectory, requireProgram } from './program.js';
import { lackOfRoom, shortageBehind } from './shortage.js';

let warnedOfPipes = false;

export function requireSupportedPlatform(): void {
  if (process.platform !== 'win32') return;
  throw new TerminalSpawnError('Termyard does not run on Windows itself yet. Run it inside WSL.');
}

type OpenPty = (spec: ProgramSpec, listener: ProgramListener) => Channel;

/** Starts a program, on a PTY if there is one. */
export function openChannel(spec: ProgramSpec, listener: ProgramListener, openPty: OpenPty): Channel {
  requireSupportedPlatform();
  checkSize(spec.cols, spec.rows);
  checkStrings(spec);
  requireDirectory(spec.cwd);
  const program = requireProgram(spec.program, spec.env, spec.cwd);
  const shortage = lackOfRoom();
  if (shortage) throw cannotStart(spec, undefined, shortage);
  const specFor = (pipes?: PipePaths): ProgramSpec => {
    const { args, env } = spec.prepare?.(pipes) ?? spec;
    const ours = {
      TERM: env.TERM ?? 'xterm-256color',
      PWD: spec.cwd,
      [FAMILY_VARIABLE]: spec.env[FAMILY_VARIABLE],
    };
    const whole = { ...spec, args, env: { ...env, ...ours } };
    return { ...whole, ...withPreamble(whole, program, !pipes) };
  };
  return openBestChannel(spec, specFor, listener, openPty);
}

function openBestChannel(
  spec: ProgramSpec,
  specFor: (pipes?: PipePaths) => ProgramSpec,
  listener: ProgramListener,
  openPty: OpenPty,
): Channel {
  if (spec.pty !== false) {
    try {
      return openPty(specFor(), listener);
    } catch (error) {
      // A shortage passes, and a program that was started on pipes would be left without a terminal for good.
      const shortage = shortageBehind(error);
      if (shortage) throw cannotStart(spec, error, shortage);
      const warning = `No PTY could be opened, so programs run over pipes and see no terminal: ${messageOf(error).split('\n')[0] ?? ''}`;
      if (!warnedOfPipes && spec.logger) spec.logger.warn(warning);
      else if (!warnedOfPipes) process.emitWarning(warning, 'TermyardWarning');
      warnedOfPipes = true;
    }
  }
  try {
    return openPipes(specFor, listener);
  } catch (cause) {
    throw cannotStart(spec, cause);
  }
}

function cannotStart({ program }: ProgramSpec, cause: unknown, why = messageOf(cause)): TerminalSpawnError {
  return new TerminalSpawnError(`Could not start ${JSON.stringify(program)}: ${why}`, { cause });
}

/** The system would cut these strings short without a word. */
function checkStrings({ args, env }: ProgramSpec): void {
  if (args.some((arg) => arg.includes('\0'))) throw invalidArgument('An argument has a NUL character.');
  for (const [name, value = ''] of Object.entries(env)) {
    if (/^$|[=\0]/.test(name)) throw invalidArgument(`${JSON.stringify(name)} cannot name a variable.`);
    if (typeof value !== 'string' || value.includes('\0')) {
      throw invalidArgument(`The variable ${name} must be a string with no NUL character.`);
    }
  }
}
