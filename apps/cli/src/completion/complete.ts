import type { Argument, CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import type { SessiondClient } from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';
import { loadHosts } from '../hosts.js';
import { sessionsOfProject } from '../names/project.js';
import { shortId } from '../names/short-id.js';
import { readBashLine } from './bash-words.js';
import bash from './scripts/termyard.bash';
import fish from './scripts/termyard.fish';
import zsh from './scripts/termyard.zsh';

type Shell = 'bash' | 'zsh' | 'fish';

/** A shell takes no keys while it waits for us. */
const HELLO_TIMEOUT_MS = 2000;
/** These start a session under a bare name, and never take the name for a session of the project. */
const NAMES_AS_GIVEN = new Set(['run', 'enter', 'new', 'agent']);

export function script(shell: Shell): string {
  return { bash, zsh, fish }[shell];
}

/** What may stand in the place of the last word, a line each. With none, the shell offers files. */
export async function complete(shell: Shell, given: string[], program: CommandUnknownOpts): Promise<string> {
  const { words, write } =
    shell === 'bash' ? readBashLine(given[0] ?? '', given[1] ?? '') : { words: given, write: String };
  const typed = words.at(-1) ?? '';
  const found = new Set(await candidates(program, words.slice(0, -1), typed));
  return [...found].map((word) => (word.startsWith(typed) ? `${write(word)}\n` : '')).join('');
}

async function candidates(
  program: CommandUnknownOpts,
  before: string[],
  typed: string,
): Promise<readonly string[]> {
  let [command, position] = [program, 0];
  let wantsValue: Option | undefined;
  for (const word of before) {
    if (word === '--') return [];
    if (wantsValue) wantsValue = undefined;
    else if (word.startsWith('-'))
      wantsValue = command.options.find(
        ({ long, short, required }) => required && [long, short].includes(word),
      );
    else if (command.commands.length === 0) position++;
    else command = command.commands.find((one) => [one.name(), ...one.aliases()].includes(word)) ?? command;
  }
  const help = command.createHelp();
  if (wantsValue?.long === '--via')
    return loadHosts(() => undefined).then(
      (hosts) => [...hosts.keys()],
      () => [],
    );
  if (wantsValue) return wantsValue.argChoices ?? [];
  if (typed.startsWith('-')) return help.visibleOptions(command).flatMap(({ long }) => long ?? []);
  if (command.commands.length > 0) return help.visibleCommands(command).map((one) => one.name());

  const last = command.registeredArguments.at(-1);
  const argument = command.registeredArguments[position] ?? (last?.variadic ? last : undefined);
  // Another machine is not asked: reaching it may take a password.
  if (!argument || before.some((word) => /^--via(=|$)/.test(word))) return argument?.argChoices ?? [];
  return argument.argChoices ?? askDaemon(argument, command.name(), typed).catch(() => []);
}

async function askDaemon(argument: Argument, commandName: string, typed: string): Promise<string[]> {
  if (!['id', 'command-id'].includes(argument.name())) return [];
  const client = await connect({ autoStart: false, readOnly: true, helloTimeoutMs: HELLO_TIMEOUT_MS });
  try {
    if (argument.name() === 'id') return await sessionNames(client, !NAMES_AS_GIVEN.has(commandName), typed);
    return (await client.history()).entries.map(({ id }) => id);
  } finally {
    await client.close();
  }
}

async function sessionNames(client: SessiondClient, findsProject: boolean, typed: string): Promise<string[]> {
  const sessions = await client.list({ exited: true });
  if (typed.includes(':')) return sessions.flatMap(({ id }) => [id, shortId(id)]);
  const ofProject = findsProject ? sessionsOfProject(sessions).flatMap((project) => project.sessions) : [];
  return [...sessions.map(({ id }) => shortId(id)), ...ofProject.map(({ terminalId }) => terminalId)];
}
