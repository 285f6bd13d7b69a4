// Cases, in the shared table's format, in which the shell must behave as it does without us.
const ok = (command, output = '') => ({ command, output, exitCode: 0, shellRestarted: false });
const any = (command) => ({ command, shellRestarted: false });
const stopped = (command, more) => ({
  command,
  timeoutMs: 500,
  status: 'timed-out',
  shellRestarted: false,
  ...more,
});
const modern = ['bash', 'zsh'];

const errexit = [
  ['a false && list', '[ -f nope ] && echo found'],
  ['a negation', '! true'],
  ['a false && list after a heredoc', 'cat <<Z >/dev/null\na\nZ\nfalse && : # comment'],
].map(([name, command]) => ({
  name: `errexit lets ${name} pass`,
  steps: [
    ok('set -e; v=kept'),
    { command, exitCode: 1, shellRestarted: false },
    ok('echo $? $v', '1 kept\n'),
  ],
}));

const leftovers = [
  { name: '$_ carries over', steps: [ok('mkdir "x y"'), ok('cd "$_"; echo "${PWD##*/}"', 'x y\n')] },
  { name: '$_ carries over a failure', steps: [any('test -d missing'), ok('echo $? "$_"', '1 missing\n')] },
  {
    name: '$? and $_ carry over under tracing',
    steps: [
      any('set -x; test -d missing'),
      { command: 'echo $? "$_"', outputMatches: '\\n1 missing\\n$' },
      any('set +x'),
    ],
  },
  ...[
    ['bash', '${PIPESTATUS[*]}'],
    ['zsh', '$pipestatus'],
  ].map(([shell, statuses]) => ({
    name: "a pipeline's statuses carry over",
    shells: [shell],
    steps: [
      ok('(exit 3) | cat'),
      ok(`echo $? ${statuses}`, '0 3 0\n'),
      any('! (exit 3) | (exit 4) | true'),
      ok(`echo $? ${statuses}`, '1 3 4 0\n'),
      any('set -o pipefail; (exit 3) | cat'),
      ok(`echo $? ${statuses}`, '3 3 0\n'),
      ok(`echo $? ${statuses}`, '0 0\n'),
    ],
  })),
  { name: 'a blank command succeeds after a failure', steps: [any('false'), ok(' # nothing\n')] },
  {
    name: 'no line runs twice, whatever syntax error comes before it',
    steps: [
      ...['v=$(fi)', 'v=( ; )', '}', ')', 'echo ${', 'if'].flatMap((error) => [
        any(`${error}\necho ran >>log`),
        { command: 'cat log 2>/dev/null; rm -f log', outputMatches: '^(ran\\n)?$' },
      ]),
    ],
  },
  {
    name: 'an unfinished list does not run',
    shells: ['bash', 'dash'],
    steps: [{ command: 'touch ran &&', exitCode: 2 }, ok('ls')],
  },
  {
    name: 'an alias holds from the next line on',
    shells: ['bash', 'dash'],
    steps: [ok('alias a="echo b"\na', 'b\n')],
  },
];

const stopping = [
  ...[
    ['a program', 'sleep 9; touch deployed'],
    ['a program in an || list', 'sleep 9 || touch deployed\ntouch deployed'],
    ['a loop of builtins', 'while :; do :; done; touch deployed'],
    ['wait', 'sleep 9 & wait; touch deployed'],
    ['a function', 'f() { sleep 9; touch deployed; }; f; touch deployed'],
  ].flatMap(([name, command]) =>
    ["'echo cleanup'", "''"].map((handler) => ({
      name: `nothing runs after ${name} is stopped under the trap ${handler}`,
      steps: [
        ok(`trap ${handler} INT TERM`),
        stopped(command, { exitCode: 130 }),
        { command: 'test -e deployed', exitCode: 1 },
        { command: 'trap', outputMatches: `${handler} (SIG)?INT\\n` },
      ],
    })),
  ),
  {
    name: "a program's last words are not taken for the shell's",
    steps: ['Terminated cleanly', 'Terminated', 'Killed'].map((words) =>
      stopped(`sh -c 'trap "echo ${words}; exit 1" INT; while :; do :; done'`, { output: `${words}\n` }),
    ),
  },
  {
    name: "the shell's report of a signal is left out",
    steps: [stopped(`printf a; sh -c 'trap "" INT; exec sleep 9'`, { output: 'a' })],
  },
];

const guards = [
  {
    name: 'an alias that asks before it overwrites does not ask',
    rc: "alias cp='cp -i' mv='mv -iv' rm='rm --interactive=always' hi='echo hi'\n",
    steps: [
      ok('echo a >a; echo b >b; cp b a; cat a; hi', 'b\nhi\n'),
      { command: 'mv b a', outputMatches: "'b' -> 'a'\\n$" },
      ok('. ~/.bashrc'),
      ok('rm a; ls'),
    ],
  },
  {
    name: "the rc file's noclobber does not hold, and a command's own does",
    rc: 'set -C\n',
    steps: [
      ok('echo a >f; echo b >f; cat f', 'b\n'),
      ok('. ~/.bashrc'),
      ok('echo c >f; cat f', 'c\n'),
      ok('set -C'),
      { command: 'echo d >f', exitCode: 'nonzero' },
    ],
  },
  {
    name: 'words that bash takes as they are',
    shells: modern,
    rc: 'shopt -s failglob 2>/dev/null || setopt nullglob\n',
    steps: [
      ok('echo === --include=*.go a[b] http://h/?q a[ =ls', '=== --include=*.go a[b] http://h/?q a[ =ls\n'),
    ],
  },
  {
    name: 'an alias for a function that would choose to ask does not ask',
    rc: '_omb_later_cp() { command cp -i "$@"; }; alias cp=_omb_later_cp\n',
    steps: [ok('echo a >a; echo b >b; cp b a; cat a', 'b\n')],
  },
  { name: 'rm * does not ask', steps: [ok('mkdir d; cd d; touch a; rm *; ls')] },
  {
    name: 'pagers stay off after the rc file is read again',
    rc: 'export PAGER=less EDITOR=vi\n',
    steps: [
      ok('. ~/.bashrc'),
      ok('echo $PAGER', 'cat\n'),
      ok('export PAGER=less'),
      ok('echo $PAGER', 'less\n'),
    ],
  },
];

export const plainShellCases = [...errexit, ...leftovers, ...stopping, ...guards];
