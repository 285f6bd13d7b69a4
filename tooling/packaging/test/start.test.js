import { temporaryDirectory } from '@termyard/testing';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { outsideEnv } from '../src/project.js';
import { copyRepository } from '../src/workspace.js';

test("the README's first command takes a fresh clone to a served page, with no warning", async () => {
  const [clone, state] = [temporaryDirectory(), temporaryDirectory()];
  await copyRepository(clone);
  const env = { ...outsideEnv, TERMYARD_HOME: state, WORKSET_SESSIOND_SOCKET: undefined };
  const run = execa({ cwd: clone, env, extendEnv: false, reject: false, all: true });
  // In a process group of its own, since npx and pnpm do not pass a signal on.
  const start = run({ detached: true })`npx -y pnpm@10 start --no-open --port 0`;
  onTestFinished(async () => {
    if (start.pid && start.exitCode === null) process.kill(-start.pid, 'SIGINT');
    await start;
    await run`node apps/cli/dist/termyard.cjs daemon stop`;
  });

  let printed = '';
  const served = new Promise((resolve) =>
    start.all.on('data', (text) => /#token=\S+\s/.test((printed += text)) && resolve()),
  );
  await Promise.race([served, start]);
  expect(printed).toContain('#token=');
  expect(printed).not.toMatch(/warn|deprecat|ignored build/i);
  expect((await fetch(/http:\S+#token/.exec(printed)[0])).status).toBe(200);
});
