import { readFileSync, writeFileSync } from 'node:fs';
import { Screen } from '@termyard/screen/internal';
import { seesProc } from '@termyard/testing';
import { describe, expect, test } from 'vitest';
import { openShell, openTerminal, shells } from './terminal.js';

/** A person's shell, with the screen that they would see. */
async function openWatched(context, program, rc) {
  const opened = openShell(context, program, { rc });
  const screen = new Screen({ cols: 120, rows: 40 });
  opened.shell.output.add((bytes) => screen.write(bytes));
  const prompted = () => expect.poll(() => opened.shell.prompt).toBeDefined();
  await prompted();
  return {
    ...opened,
    screen: () => screen.text().trim(),
    async enter(line, answer) {
      const ended = new Promise((resolve) => opened.shell.prompts.add(({ typed }) => typed && resolve()));
      opened.type(`${line}\r`);
      if (answer) {
        await expect
          .poll(() => opened.shell.inspect())
          .toMatchObject({ foreground: 'head', ...(seesProc && { waiting: { asks: 'line' } }) });
        opened.type(answer);
      }
      await ended;
      await prompted();
    },
  };
}

const statusPrompts = {
  zsh: "PS1=$'\\n%{\\n\\e[A%}status %?\\n> '\n",
  bash: "PS1='\\n\\[\\n\\e[A\\]status $?\\n> '\n",
};

describe.for(['bash', 'zsh'])('%s', (program) => {
  test.for([
    ['a line', 'seq 101 103'],
    ['a line that a program reads', 'head -n 1; seq 101 103', 'yes\r'],
  ])('a command after %s leaves the screen and the prompt alone', async ([, line, answer], context) => {
    const { enter, run, screen } = await openWatched(context, program, statusPrompts[program]);
    await enter(line, answer);
    await run('(exit 9)', { hidden: true });
    await run('echo ours');
    await expect.poll(screen).toMatch(/\n101\n102\n103\n\nstatus 0\n> echo ours\nours\n\nstatus 0\n>$/);
  });

  test('a half-typed line stays in view, under a prompt with its own status', async (context) => {
    const { enter, type, run, screen } = await openWatched(context, program, statusPrompts[program]);
    await enter('(exit 3)');
    type('half');
    await expect.poll(screen).toMatch(/half$/);
    await run('echo $?');
    await expect.poll(screen).toMatch(/> half\^C\n\nstatus 3\n> echo \$\?\n3\n\nstatus 0\n>$/);
  });

  test("the up arrow brings the person's last line", async (context) => {
    const { enter, type, run, screen } = await openWatched(context, program, "PS1='> '\n");
    await enter('echo theirs');
    await run('echo ours', { stdin: 'terminal' });
    await expect.poll(screen).toMatch(/\nours\n>$/);
    type('\x1b[A');
    await expect.poll(screen).toMatch(/\n> echo theirs$/);
  });

  test("a command finds what the person's last line left, past a hidden one", async (context) => {
    const { enter, run } = await openWatched(context, program, '');
    await enter('(exit 3) | true word');
    await run('false', { hidden: true });
    expect((await run('echo ${PIPESTATUS[*]}${pipestatus[*]}')).output).toBe('3 0\n');
    await enter('true word');
    expect((await run('echo $_')).output).toBe('word\n');
  });
});

test.for(shells)("in %s, a person's guards are back after our command", async (program, context) => {
  const { enter, run, home } = await openWatched(context, program, "set -C; alias cp='cp -iv'\n");
  expect((await run('echo a >f; echo b >f; echo c >g; cp f g >/dev/null; cat g')).output).toBe('b\n');
  await enter('echo d >f; alias cp >g2');
  expect(readFileSync(`${home}/f`, 'utf8')).toBe('b\n');
  expect(readFileSync(`${home}/g2`, 'utf8')).toContain("cp='cp -iv'");
});

const historyTools = {
  bash: `
    note() { [[ -n $armed && $BASH_COMMAND != first && $BASH_COMMAND != last ]] || return 0; armed=; history 1 | cut -c8- >>~/log; }
    last() { armed=1; }
    first() {
      armed=
      local rest=\${PROMPT_COMMAND//first$'\\n'/}
      PROMPT_COMMAND=first$'\\n'\${rest//$'\\n'last/}$'\\n'last
    }
    PROMPT_COMMAND=$'first\\n:\\nlast'
    trap note DEBUG
  `,
  zsh: 'preexec_functions+=(note); note() { print -r -- "$1" >>~/log }\n',
};

test.for(['bash', 'zsh'])(
  "a history tool in %s logs the person's lines, once each",
  async (program, context) => {
    const { enter, run, home } = await openWatched(context, program, historyTools[program]);
    await enter('echo one');
    writeFileSync(`${home}/log`, '');
    const length = async (stdin) => (await run('echo ${#PROMPT_COMMAND}', { stdin })).output;
    const before = await length('closed');
    await enter('echo two');
    for (let count = 0; count < 5; count++) await length('terminal');
    await enter('echo three');
    expect(await length('closed')).toBe(before);
    expect(readFileSync(`${home}/log`, 'utf8')).toBe('echo two\necho three\n');
  },
);

describe.for(shells)('%s', (shell) => {
  const listener = `${JSON.stringify(process.execPath)} -e 'process.stdin.resume(); process.on("SIGUSR2", () => console.log("served")); console.log("up"); setInterval(() => {}, 1e6)' >log 2>&1`;

  test.for([`${listener} &`, `cd . && { ${listener} & }\nread answer; echo "got $answer"`])(
    'a job that listens for keys goes on after the next command: %#',
    async (command, context) => {
      const { terminal, home } = await openTerminal(context, shell);
      const log = () => readFileSync(`${home}/log`, 'utf8');
      const started = await terminal.startCommand(command);
      if (command.includes('read')) started.write('it\n');
      expect((await started.result).output.endsWith('got it\n')).toBe(command.includes('read'));
      await expect.poll(log).toBe('up\n');
      const next = await terminal.startCommand('head -n 1');
      next.write('typed\n');
      await next.result;
      await terminal.executeCommand('kill -USR2 $!');
      await expect.poll(log).toBe('up\nserved\n');
    },
  );
});
