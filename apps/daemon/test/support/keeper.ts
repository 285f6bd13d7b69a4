import { cpSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isRunning, temporaryDirectory } from '@termyard/testing';
import { askDaemon } from '@termyard/testing/daemon-processes';
import { expect, onTestFinished } from 'vitest';

/** Kills the daemon, and keeps the keeper from replacing it until the function that is returned is called. */
export async function holdGap({ socket }) {
  const { pid, keeperPid } = await askDaemon(socket);
  const wake = () => void (isRunning(keeperPid) && process.kill(keeperPid, 'SIGCONT'));
  process.kill(keeperPid, 'SIGSTOP');
  onTestFinished(wake);
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => isRunning(pid)).toBe(false);
  return async () => {
    wake();
    await askDaemon(socket);
  };
}

export const PACKAGE = path.resolve(import.meta.dirname, '../..');

/** The command for a daemon, and its successors, that first runs this module code. It is not bundled, so that can patch it. */
export function daemonWith(code) {
  const file = path.join(temporaryDirectory(), 'before.mjs');
  writeFileSync(file, code);
  return [process.execPath, '--import', file, path.join(PACKAGE, 'dist/main.js')];
}

/** Another build of the daemon, with its own version. Each of `edits` replaces a text in one of its files. */
export function anotherBuild(version, edits = []) {
  const root = temporaryDirectory();
  cpSync(path.join(PACKAGE, 'dist'), path.join(root, 'dist'), { recursive: true });
  symlinkSync(path.join(PACKAGE, 'node_modules'), path.join(root, 'node_modules'));
  writeFileSync(path.join(root, 'package.json'), JSON.stringify({ type: 'module', version }));
  for (const [name, from, to] of edits) {
    const file = path.join(root, 'dist', name);
    expect(readFileSync(file, 'utf8')).toContain(from);
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  }
  return [process.execPath, path.join(root, 'dist/main.js')];
}

/** The contents of the journals that the keeper holds. */
export function journalsOf(keeperPid) {
  return readdirSync(`/proc/${keeperPid}/fd`)
    .map((fd) => `/proc/${keeperPid}/fd/${fd}`)
    .filter((file) => readlinkSync(file).includes('termyard-journal'))
    .map((file) => readFileSync(file));
}
