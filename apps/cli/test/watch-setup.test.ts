import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

// The agents here are stand-ins. exec-agents.test.ts has the real ones.
const CODEX = `#!/bin/sh
echo '{"id":"initialize"}'
echo '{"id":"config/read","result":{"layers":[{"name":{"type":"user","file":"config.toml"},"config":{}}]}}'
echo '{"id":"config/batchWrite"}'
cat >/dev/null`;
const GEMINI_SCRIPT = `(\n  trap 'jobs -p' EXIT\necho "$MINE $BASH_ENV"\n)\n__code=$?\nexit $__code`;

function userWithAgents(env) {
  const user = newUser({ SHLVL: '1', ...env });
  for (const folder of ['.claude', '.codex']) mkdirSync(path.join(user.home, folder));
  user.write('bin/claude', '#!/bin/sh\necho "prefix: $CLAUDE_CODE_SHELL_PREFIX."\n');
  user.write('bin/gemini', '#!/bin/sh\nbash -c "$(cat ~/script)"\n');
  user.write('bin/codex', CODEX);
  return { ...user, read: (file) => readFileSync(path.join(user.home, file), 'utf8') };
}

describe.runIf(process.platform === 'linux')('watching a shell tool', () => {
  test.for([
    ['claude', '.claude/settings.json', '{\n  // Mine\n  "env": {\n    "A": "1"\n  }\n}\n'],
    ['gemini', '.env', 'GEMINI_API_KEY=mine\n'],
    ['codex', '.codex/hooks.json', `${JSON.stringify({ hooks: { Stop: [{ hooks: [] }] } }, null, 2)}\n`],
  ])('is set up for %s once, and undone', async ([agent, file, mine]) => {
    const user = userWithAgents();
    user.write(file, mine);
    await user.termyard('setup', agent);
    expect(user.read(file)).toBe(mine);
    expect((await user.termyard('setup', agent, '--watch')).stdout).toContain(`Updated ${user.home}/${file}`);
    const watched = user.read(file);
    expect((await user.termyard('setup', agent, '--watch')).stdout).toContain('already watched');
    expect(user.read(file)).toBe(watched);
    await user.termyard('setup', agent, '--no-watch');
    expect(user.read(file)).toBe(mine);
  });

  test("leaves a user's own prefix alone", async () => {
    const user = userWithAgents({ CLAUDE_CODE_SHELL_PREFIX: '/my/jail' });
    const refusal = await user.termyard('setup', 'claude', '--watch');
    expect(refusal).toMatchObject({ code: 1, stderr: expect.stringContaining('is set already') });
    expect(existsSync(path.join(user.home, '.claude/settings.json'))).toBe(false);
    await openTerminal(user, 'termyard agent --with claude').shows('prefix: /my/jail.');
  });

  test("runs Claude Code's script in the shell that it is for, also when Termyard has gone", async () => {
    const user = userWithAgents();
    await user.termyard('setup', 'claude', '--watch');
    const shim = '.claude/termyard-shell';
    user.write(shim, user.read(shim).replace('termyard.cjs', 'gone.cjs'));
    const script = "source /snapshot-bash-1.sh 2>/dev/null || true && eval 'echo $0' && pwd -P >| /dev/null";
    const env = { ...user.env, SHELL: '/bin/false' };
    const { ended } = user.start(path.join(user.home, shim), [script], { env });
    expect(await ended).toEqual({ code: 0, stdout: 'bash\n', stderr: '' });
  });

  test("keeps a user's own BASH_ENV, and is off with --no-watch", async () => {
    const user = userWithAgents();
    user.write('script', GEMINI_SCRIPT);
    user.write('mine', 'MINE+=read');
    for (const flag of ['', '--no-watch'])
      await openTerminal(user, `BASH_ENV=mine termyard agent --with gemini ${flag}`).shows(
        /^read mine\n.*code=0/ms,
      );
    const entries = await user.json('history', '--json');
    expect(entries.map(({ text }) => text)).toEqual(['echo "$MINE $BASH_ENV"']);
  });
});
