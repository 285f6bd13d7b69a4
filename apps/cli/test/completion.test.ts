import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { needs } from '@termyard/testing';
import { checkShellFiles } from '@termyard/testing/shell-files';
import { expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

checkShellFiles(path.join(import.meta.dirname, '../src/completion/scripts'));

const AWKWARD = `odd $(touch pwned) it's "é"!x`;

// Each start-up file ends by making `termyard` a function that shows its arguments. Completion goes on using the program.
const SHELLS = {
  bash: [
    '.bashrc',
    `PS1='ready> '; eval "$(termyard completion bash)"; termyard() { printf '<%s>' "$@"; echo; }`,
  ],
  zsh: [
    '.zshrc',
    `PS1='ready> '; eval "$(termyard completion zsh)"; termyard() { printf '<%s>' "$@"; echo; }`,
  ],
  fish: [
    '.config/fish/config.fish',
    `function fish_prompt; echo -n 'ready> '; end; set fish_autosuggestion_enabled 0; termyard completion fish | source
    function termyard; printf '<%s>' $argv; echo; end`,
  ],
};

test.for(Object.keys(SHELLS))('Tab completes in %s', async (shell, context) => {
  const program = needs(context, shell);
  const user = newUser();
  // With this folder there, fish does not start a job that reads every manual page.
  for (const folder of [
    '.config/fish',
    '.local/share/fish/generated_completions',
    '.cache/fish/generated_completions',
  ])
    mkdirSync(path.join(user.home, folder), { recursive: true });
  user.write(...SHELLS[shell]);
  user.write('notes.txt', '');
  const client = await user.connect();
  for (const id of ['build', 'shop::server', AWKWARD])
    await client.create(id, { program: 'cat', cwd: user.home });
  const terminal = openTerminal(user, program, { cols: 120, rows: 60 });
  await terminal.shows('ready>');

  for (const [typed, words] of [
    ['scr\tbu\t--scr\t', ['screen', 'build', '--scrollback']],
    ['stop build shop::s\t', ['stop', 'build', 'shop::server']],
    ['log ser\t', ['log', 'server']],
    ['daemon stat\t', ['daemon', 'status']],
    ['agent --with cl\t', ['agent', '--with', 'claude']],
    ['attach od\t', ['attach', AWKWARD]],
    ["wait 'odd \t", ['wait', AWKWARD]],
    ['run build cat not\t', ['run', 'build', 'cat', 'notes.txt']],
  ]) {
    terminal.type(`termyard ${typed}\r`);
    await expect.poll(terminal.screen).toContain(`${words.map((word) => `<${word}>`).join('')}\nready>`);
  }
  expect(existsSync(path.join(user.home, 'pwned'))).toBe(false);
});

test('completing starts no daemon', async () => {
  const { termyard } = newUser();
  expect(await termyard('completion', 'zsh', '--', 'attach', '')).toEqual({
    code: 0,
    stdout: '',
    stderr: '',
  });
  expect((await termyard('daemon', 'status')).code).toBe(1);
});
