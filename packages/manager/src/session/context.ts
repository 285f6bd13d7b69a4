import { type CommandOptions, type Terminal, TerminalError } from '@termyard/core';
import { inDirectory, resolveDirectory } from '@termyard/core/adapter';

/**
 * The command and the `cwd`, `env` and `input` to give a terminal. One that would ignore them is sent to the directory
 * by shell code. Variables and input are refused there, because in the command's text they could be shown or stored.
 */
export function fitContext(
  terminal: Terminal,
  command: string,
  { cwd, env, input }: CommandOptions,
): [string, CommandOptions] {
  if (terminal.takesContext && terminal.runCommand) return [command, { cwd, env, input }];
  if (env !== undefined || input !== undefined) {
    const option = env === undefined ? 'input' : 'env';
    throw new TerminalError(`Terminal ${terminal.id} cannot take ${option}: its adapter does not offer it.`, {
      code: 'TERMINAL_UNSUPPORTED',
    });
  }
  return [cwd === undefined ? command : inDirectory(command, resolveDirectory(cwd, process.cwd())), {}];
}
