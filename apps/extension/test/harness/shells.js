import { expect } from 'vitest';

/** Starts a session and gives its shell's pid, as read off the screen. */
export async function newShell(code, start = () => code.command('termyard.create')) {
  await start();
  await expect.poll(code.screen).toMatch(/[$#]$/);
  return shellPid(code, 'first');
}

export async function shellPid(code, label) {
  await code.type(`echo ${label}=$$.\n`);
  const pattern = new RegExp(`${label}=(\\d+)\\.`);
  await expect.poll(code.screen).toMatch(pattern);
  return Number(pattern.exec(await code.screen())[1]);
}

/** Gives the id under which the window then holds the session. */
export async function takeControl(code, id) {
  await code.call(({ vscode }, id) => vscode.commands.executeCommand('termyard.takeControl', id), id);
  const client = await code.agent();
  const { holder } = await client.get(id);
  await client.close();
  return holder.id;
}
