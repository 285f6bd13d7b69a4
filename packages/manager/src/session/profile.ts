import type { AgentProfile } from '@termyard/core';
import { checkCommand, invalidArgument } from '@termyard/core/adapter';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The message never quotes the text, which may be a secret. */
export function checkText(name: string, value: unknown): asserts value is string {
  if (typeof value !== 'string') throw invalidArgument(`${name} must be a string, not ${typeof value}.`);
  if (value.includes('\0')) throw invalidArgument(`${name} has a NUL character, which a shell cannot hold.`);
}

/** Throws a typed error unless a session can be started and ended with this profile. */
export function checkProfile(profile: unknown): asserts profile is AgentProfile {
  if (!isRecord(profile)) throw invalidArgument('The profile must be an object with an id and a type.');
  const { id, type, metadata = {} } = profile;
  checkText("The profile's id", id);
  checkText("The profile's type", type);
  if (id === '') throw invalidArgument("The profile's id is empty.");
  if (!isRecord(metadata)) throw invalidArgument('metadata must be an object.');

  const { workingDirectory, env = {} } = metadata;
  if (workingDirectory !== undefined) checkText('workingDirectory', workingDirectory);
  for (const name of ['initCommands', 'cleanupCommands']) {
    const commands = metadata[name] ?? [];
    if (!Array.isArray(commands)) throw invalidArgument(`${name} must be an array of commands.`);
    for (const command of commands) checkCommand(command);
  }
  if (!isRecord(env)) throw invalidArgument('metadata.env must be an object of names and values.');
  for (const [name, value] of Object.entries(env)) {
    if (!/^[A-Za-z_]\w*$/.test(name)) {
      throw invalidArgument(
        `metadata.env has ${JSON.stringify(name)}, which a shell does not take as a variable's name.`,
      );
    }
    if (value !== undefined) checkText(`metadata.env.${name}`, value);
  }
}
