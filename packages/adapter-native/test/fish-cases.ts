const says = (command, output, more = {}) => ({ command, output, exitCode: 0, ...more });
const stopped = (command, more = {}) => ({ command, timeoutMs: 1000, status: 'timed-out', ...more });

/** The shared table's kinds of fault, in fish's language, and fish's own. */
export const fishCases = [
  {
    name: 'exact output',
    steps: [
      says('printf foo', 'foo'),
      says("printf '\\n  a  \\n\\n'", '\n  a  \n\n'),
      says('echo a; echo b >&2; echo c', 'a\nb\nc\n'),
      says('set_color red; echo é日🎉; set_color normal', 'é日🎉\n'),
      says('string repeat -n 500 x', `${'x'.repeat(500)}\n`),
      { command: 'seq 300000', omitted: true, outputMatches: '^1\\n[^]*\\n300000\\n$' },
    ],
  },
  {
    name: 'empty commands, comments and line ends',
    steps: [
      { command: 'false', exitCode: 1 },
      says('', ''),
      says('# nothing', ''),
      says('echo kept # note', 'kept\n'),
      says('echo a;\n\n', 'a\n'),
    ],
  },
  {
    name: 'exit codes, which the next command sees',
    steps: [
      { command: "sh -c 'exit 255'", exitCode: 255, output: '' },
      says('echo $status', '255\n'),
      { command: 'no-such-program-x', exitCode: 127, outputMatches: '^(?![^]*__ty)fish: Unknown command' },
      { command: "sh -c 'kill -INT $$'", exitCode: 130 },
      { command: 'echo *.nothing', exitCode: 124, outputMatches: 'No matches' },
    ],
  },
  {
    name: 'a command that sets no status does not take that of the one before',
    steps: ['set a 1', 'sleep 0.1 &', 'function f; end'].flatMap((command) => [
      { command: 'false', exitCode: 1 },
      says(command, ''),
    ]),
  },
  {
    name: 'state persists',
    steps: [
      says('set plain 1; set -x exported 2; function f; echo f $argv; end; cd /usr', '', { cwd: '/usr' }),
      says('f $plain; printenv exported; pwd', 'f 1\n2\n/usr\n'),
    ],
  },
  {
    name: 'lines, tabs, ! and backslashes',
    steps: [
      says("for word in a 'b\tc' !!\n\techo $word\nend", 'a\nb\tc\n!!\n'),
      says("echo 'it\\'s' \\\\ 'a\\\\b' \\\n  more", "it's \\ a\\b more\n"),
      says(`string length ${'x'.repeat(1_000_000)}`, '1000000\n'),
    ],
  },
  {
    name: 'an unfinished command fails at once',
    steps: [
      { command: "echo 'open", exitCode: 'nonzero', outputMatches: 'quotes' },
      { command: 'if true', exitCode: 'nonzero', outputMatches: 'Missing end' },
    ],
  },
  {
    name: 'stdin is closed, and programs see a terminal',
    steps: [
      says('cat', ''),
      { command: 'read line', exitCode: 1, output: '' },
      says('test -t 1; and stty size </dev/tty', '40 120\n'),
    ],
  },
  {
    name: 'exit ends the command, and exported variables come back',
    steps: [
      says("set -gx KEPT 'a b' \\n\\'; set -gx PATH $PATH /added; cd /usr", ''),
      { command: 'echo bye; exit 3', exitCode: 3, shellRestarted: true, outputMatches: '^bye\\n' },
      says('printf [%s] $KEPT $PATH[-1] $PWD', "[a b][\n'][/added][/usr]"),
    ],
  },
  {
    name: 'exec replaces the shell',
    steps: [{ command: 'exec echo gone', outputMatches: '^gone\\n', shellRestarted: true }],
  },
  {
    name: 'a timeout keeps the shell and the output so far',
    steps: [
      says('set kept 1', ''),
      stopped('echo so far; sleep 60; echo never', { output: 'so far\n', shellRestarted: false }),
      stopped('while true; end', { output: '', shellRestarted: false }),
      stopped(`sh -c 'trap "" INT TERM; sleep 60'; echo never`, { output: '', shellRestarted: false }),
      says('echo $kept', '1\n'),
    ],
  },
  {
    name: 'a background job returns at once, and its end is not told to a later command',
    steps: [says('sleep 0.2 &', ''), says('sleep 0.5; echo after', 'after\n')],
  },
  {
    name: 'no pager, raw mode and queries',
    steps: [
      says('echo $GIT_PAGER; seq 100 | less | count; echo a | less', 'cat\n100\na\n'),
      says('stty raw </dev/tty', ''),
      says("printf '\\e[c\\e[6n'; sleep 0.1", ''),
    ],
  },
  {
    name: 'builtins are shadowed, PATH is emptied and the prompt is replaced',
    steps: [
      says('function printf; echo no; end; function source; end; function contains; end', ''),
      says('function fish_prompt; echo two; echo lines; end', ''),
      says('functions -c fish_prompt old; function fish_prompt; echo -n venv; old; end', ''),
      says('functions -e fish_prompt; set PATH', ''),
    ],
  },
  {
    name: 'the configuration is read',
    rc:
      "alias hi 'echo hello'; fish_vi_key_bindings; function fish_right_prompt; echo right; end\n" +
      'function before --on-event fish_preexec; echo before; end; function after --on-event fish_postexec; echo after; end',
    steps: [says('hi', 'hello\n')],
  },
  {
    name: 'a configuration that asks a question',
    rc: 'read -P "Update? " answer; set after 1',
    steps: [says('echo $after', '1\n')],
  },
  { name: 'a configuration that replaces the shell', rc: 'exec true', steps: [] },
];
