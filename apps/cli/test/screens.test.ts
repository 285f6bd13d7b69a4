import { needs } from '@termyard/testing';
import { AGENTS, agentUser, LAST_WORDS } from '@termyard/testing/agents';
import { expect, test } from 'vitest';
import { openModernTerminal } from './support/modern.js';
import { newUser } from './support/user.js';

/** Ctrl-\ as a terminal sends it to a program that has turned kitty's protocol on. */
const DETACH = '\x1b[92;5u';

/** Uses a program, detaches, and comes back in a terminal of another size. Gives that terminal. */
async function leaveAndReturn(user, use, shown) {
  const matchesSession = (terminal) =>
    expect
      .poll(async () => {
        const { stdout } = await user.termyard('screen', 'tui');
        return terminal.screen() === stdout.trimEnd() || `${terminal.screen()}\n-- is not --\n${stdout}`;
      })
      .toBe(true);
  const first = openModernTerminal(user, 'termyard attach tui', { cols: 100, rows: 30 });
  const fresh = { ...first.emulator.modes };
  await use(first);
  await first.shows(shown);
  await matchesSession(first);
  const modes = { ...first.emulator.modes, synchronizedOutputMode: expect.anything() };
  first.type(DETACH);
  await first.shows('[detached from tui]\ncode=0');
  expect([first.emulator.modes, first.emulator.buffer.active.type]).toEqual([fresh, 'normal']);

  const second = openModernTerminal(user, 'termyard attach tui', { cols: 84, rows: 26 });
  await second.shows(shown);
  await matchesSession(second);
  await expect.poll(() => second.emulator.modes).toEqual(modes);
  return second;
}

const starting = (command) => async (terminal) => {
  await terminal.shows('ready>');
  terminal.type(`${command}\r`);
};

test('nvim finds true colour, a light background and Shift+Enter, and follows a new size', async (context) => {
  const nvim = needs(context, 'nvim');
  const user = newUser();
  user.write('notes', '🫠🥹 wide\n');
  const start = starting(`COLORTERM= ${nvim} --clean -n --cmd 'map <S-CR> A shifted<Esc>' notes`);
  const terminal = await leaveAndReturn(user, start, '🫠🥹 wide');
  expect(terminal.received).toMatch(/\x1b\[>\du/);
  await user.termyard('send', 'tui', '--key', 'S-Enter');
  await terminal.shows('wide shifted');
  terminal.type(':echo &termguicolors &background &columns &lines\r');
  await terminal.shows('1 light 84 26');
  terminal.type(':q!\r');
  await terminal.shows(/notes\nready>$/);
});

test.for([
  ['htop', 'htop -d 600 -p $$', 'F10Quit', 'q'],
  ['fzf', 'seq 500 | fzf --height 12 --border', '500/500', '\r'],
  ['lazygit', 'git init -q repo && lazygit -ucf ~/lazygit.yml -p repo', 'Commits', 'q'],
])('%s is intact after a detach', async ([program, command, shown, quit], context) => {
  needs(context, program);
  const user = newUser();
  user.write('lazygit.yml', 'disableStartupPopups: true\nupdate: { method: never }\n');
  const terminal = await leaveAndReturn(user, starting(command), shown);
  terminal.type(quit);
  await terminal.shows(/ready>$/);
});

test.for(AGENTS)(
  '%s takes Shift+Enter for a new line, and is intact after a detach',
  async (agent, context) => {
    const user = await agentUser(context);
    const use = async (terminal) => {
      await terminal.shows('$');
      terminal.type(`cd project && ${user.bin}/${agent}\r`);
      await user.prompt('tui', agent, []);
      await user.sees('tui', LAST_WORDS);
      await user.termyard('send', 'tui', 'first', '--key', 'S-Enter');
      await user.termyard('send', 'tui', 'second');
    };
    await leaveAndReturn(user, use, /first.*\n\W*second/);
    expect(JSON.stringify(user.model.requests)).not.toContain('"first"');
  },
);
