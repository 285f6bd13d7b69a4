// Further cases of the kinds in the shared table, in its format.
const ok = (command, output = '') => ({ command, output, exitCode: 0 });
const any = (command) => ({ command });
const stopped = (command, more) => ({ command, timeoutMs: 500, status: 'timed-out', ...more });
const modern = ['bash', 'zsh'];

const shellChanges = [
  { name: '$? carries over', steps: [any('(exit 7)'), ok('echo $?', '7\n')] },
  {
    name: 'an rc file makes PROMPT_COMMAND read-only',
    shells: ['bash'],
    rc: "readonly PROMPT_COMMAND='history -a'\n",
    steps: [{ command: '(exit 3)', exitCode: 3 }, stopped('sleep 9', { shellRestarted: false })],
  },
  {
    name: 'read-only prompt variables',
    steps: [ok('readonly PS1 PROMPT_COMMAND HISTFILE'), ok('echo a', 'a\n')],
  },
  { name: 'a limit on file size', steps: [ok('export K=1'), ok('ulimit -f 0'), ok('echo $K', '1\n')] },
  { name: '$0 names the shell', steps: [{ command: 'echo $0', outputMatches: 'sh\\n$' }] },
  { name: 'IFS', steps: [ok('IFS=_0123456789e'), { command: '(exit 12)', exitCode: 12 }] },
  { name: 'umask', steps: [ok('umask 777'), ok('echo a', 'a\n'), { command: 'exit 3', exitCode: 3 }] },
  { name: 'noclobber and noglob', steps: [ok('set -C; set -o noglob'), ok('echo *', '*\n')] },
  { name: 'nounset', steps: [ok('set -u'), { command: 'echo $nope', exitCode: 'nonzero' }] },
  { name: 'allexport', steps: [ok('set -a; v=1'), ok('sh -c "echo \\$v"', '1\n')] },
  {
    name: 'verbose',
    steps: [any('set -v'), { command: 'echo a', outputMatches: '^(?![^]*__ty)[^]*a\\n$' }, any('set +v')],
  },
  {
    name: 'errexit and a false && list',
    shells: ['bash'],
    steps: [ok('set -e'), { command: 'false && :', exitCode: 1, shellRestarted: false }],
  },
  {
    name: 'errexit ends the shell',
    steps: [ok('set -e'), { command: 'false', exitCode: 1, shellRestarted: true }],
  },
  {
    name: 'posix mode',
    shells: ['bash'],
    steps: [ok('set -o posix'), { command: 'if', exitCode: 2 }, stopped('sleep 9')],
  },
  {
    name: 'zsh options',
    shells: ['zsh'],
    steps: [
      ok('setopt ksharrays rcquotes shwordsplit warncreateglobal nounset'),
      ok("echo \"a''b'\"", "a''b'\n"),
    ],
  },
  {
    name: 'zsh emulates sh',
    shells: ['zsh'],
    steps: [ok('emulate sh'), { command: '(exit 4)', exitCode: 4 }],
  },
  { name: 'vi mode', shells: modern, steps: [any('set -o vi'), ok('echo a', 'a\n'), stopped('sleep 9')] },
  {
    name: 'an EXIT trap',
    steps: [ok("trap 'echo bye' EXIT"), { command: 'exit 2', exitCode: 2, output: 'bye\n' }],
  },
  {
    name: 'an ERR trap runs once',
    shells: ['bash'],
    steps: [ok("trap 'n=$((n+1))' ERR"), any('false'), ok('echo $n', '1\n')],
  },
  {
    name: 'a DEBUG trap',
    shells: ['bash'],
    steps: [
      ok("trap 'echo t' DEBUG"),
      { command: 'echo a', outputMatches: '^(t\\n)?a\\n$' },
      any('trap - DEBUG'),
    ],
  },
  { name: 'stdin is closed for good', steps: [ok('exec <&-'), ok('echo a', 'a\n')] },
  {
    name: 'stdout is closed',
    steps: [any('exec 7>&1 >&-'), { command: '(exit 3)', exitCode: 3 }, any('exec >&7')],
  },
  {
    name: 'descriptors stay open',
    steps: [ok('exec 3>f 9>g'), ok('echo a >&3; echo b >&9; cat f g', 'a\nb\n')],
  },
  {
    name: 'no descriptor is passed on',
    steps: [ok("sh -c 'for n in 3 4 5 6 7 8 9; do [ ! -e /dev/fd/$n ] || echo $n; done'")],
  },
  {
    name: 'aliases',
    steps: [ok('alias builtin=false eval=false printf=false set=false hi="echo hi"'), ok('hi', 'hi\n')],
  },
  {
    name: 'functions named like builtins',
    shells: modern,
    steps: [
      ok('eval() { :; }; export() { :; }; read() { :; }; set() { :; }; .() { :; }'),
      { command: '(exit 5)', exitCode: 5 },
    ],
  },
  {
    name: 'all functions are removed',
    shells: modern,
    steps: [
      any("unset -f $(compgen -A function) 2>/dev/null; unfunction -m '*' 2>/dev/null"),
      { command: '(exit 5)', exitCode: 5 },
    ],
  },
  {
    name: 'prompt hooks are removed',
    steps: [any('unset PROMPT_COMMAND PS1 precmd_functions'), stopped('sleep 9')],
  },
  {
    name: 'return',
    steps: [{ command: 'echo a; return 3; echo b', output: 'a\n', exitCode: 3, shellRestarted: false }],
  },
  {
    name: 'the directory is deleted',
    steps: [
      ok('mkdir d; cd d; rmdir ../d'),
      ok('echo a', 'a\n'),
      { command: 'exit 1', shellRestarted: true },
    ],
  },
  { name: 'our folder is deleted', steps: [ok('rm -r "${__ty%/*}"'), ok('echo a', 'a\n')] },
  {
    name: 'the shell kills itself',
    steps: [{ command: 'kill -9 $$', exitCode: 'nonzero', shellRestarted: true }],
  },
  {
    name: 'a restart keeps odd values and drops unset ones',
    steps: [
      ok(`export A="it's \\"two\\"\nlines \\$x"; unset TERMYARD_HOME`),
      { command: 'export B=1; exit', shellRestarted: true },
      ok('printf "%s|" "$A" "${TERMYARD_HOME-unset}" "${B-unset}"', `it's "two"\nlines $x|unset|unset|`),
    ],
  },
  {
    name: 'a restart keeps jobs under nohup',
    steps: [
      any("nohup sh -c 'echo $$ >pid; exec sleep 60' >/dev/null 2>&1 & until [ -s pid ]; do :; done"),
      any('exit'),
      ok('kill -0 $(cat pid)'),
    ],
  },
  {
    name: 'news of an earlier job stays out of results',
    shells: ['zsh', 'dash'],
    steps: [any('sleep 0.05 &'), ok('sleep 0.3; /bin/echo a', 'a\n')],
  },
];

const oddBytes = [
  {
    name: 'control characters in a command',
    steps: [ok("printf %s '\x01\x03\x04\x15\x1b\x7f\r' | od -An -tx1 | tr -d ' '", '010304151b7f0d\n')],
  },
  {
    name: 'quotes of every kind',
    steps: [ok(`echo "'" '"' \\' "''" '\\'`.replace('echo', 'printf %s'), `'"'''\\`)],
  },
  { name: 'a final backslash', steps: [{ command: 'echo a \\', outputMatches: '^a', exitCode: 0 }] },
  { name: 'a leading dash', steps: [{ command: '-n', exitCode: 127 }] },
  { name: 'an unclosed heredoc', steps: [{ command: 'cat <<Z\na', outputMatches: '(^|\\n)a\\n?$' }] },
  ...['echo $(', 'echo `', 'echo ${', '}', ')', 'case a in', 'fi'].map((command) => ({
    name: `the syntax error ${command}`,
    steps: [{ command, exitCode: 'nonzero', shellRestarted: false }],
  })),
  {
    name: 'output ends inside an escape',
    steps: [{ command: "printf 'a\\033]0;x'", outputMatches: '^a' }, ok("printf 'b\\033['", 'b')],
  },
  { name: 'output ends inside a character', steps: [ok("printf 'a\\342\\202'", 'a\ufffd')] },
  { name: 'binary output', steps: [{ command: 'head -c 100000 /bin/sh; (exit 3)', exitCode: 3 }] },
  {
    name: 'an answer that nobody reads',
    steps: [ok("printf '\\033[6n\\033[c'; sleep 0.2"), ok('echo a', 'a\n')],
  },
  { name: 'output shows our own variables', steps: [{ command: 'set; echo "$PS1"; (exit 3)', exitCode: 3 }] },
  {
    name: 'a directory with an odd name',
    steps: [
      { command: 'd=$(printf \'a;b\\n\\007c\'); mkdir "$d"; cd "$d"', exitCode: 0 },
      any('exit'),
      ok('cd ..; ls | wc -l | tr -d " "', '2\n'),
    ],
  },
  {
    name: 'a megabyte of command',
    steps: [ok(`v='${"x'\\''".repeat(1000)}${'x'.repeat(1_000_000)}'; echo \${#v}`, '1002000\n')],
  },
];

const timeouts = [
  {
    name: 'a timeout leaves the output exact',
    steps: [stopped('printf a; sleep 9', { outputMatches: '^a?$' })],
  },
  {
    name: 'a timeout before the command begins',
    steps: Array(5).fill({ command: 'sleep 9', timeoutMs: 1, status: 'timed-out' }),
  },
  { name: 'a timeout in a flood', steps: [stopped('yes')] },
  { name: 'a timeout in a substitution', steps: [stopped('v=$(sleep 9); touch late'), ok('ls')] },
  { name: 'a timeout in a pipeline', steps: [stopped('sleep 9 | cat | cat\ntouch late'), ok('ls')] },
  {
    name: 'a timeout in a loop of programs',
    steps: [ok('v=1'), stopped('while :; do sleep 0.01; done'), ok('echo $v', '1\n')],
  },
  {
    name: 'a timeout in wait',
    steps: [stopped('sleep 9 & echo $! >pid; wait'), { command: 'kill -0 $(cat pid)', exitCode: 'nonzero' }],
  },
  {
    name: 'a timeout keeps earlier jobs',
    steps: [any("sh -c 'while :; do sleep 0.1; done' & job=$!"), stopped('sleep 9'), ok('kill -0 $job')],
  },
  {
    name: 'a timeout after a child handles the interrupt',
    steps: [stopped(`sh -c 'trap "exit 0" INT; sleep 9 & wait'; touch late`), ok('ls')],
  },
  {
    name: 'a timeout in a shell that ignores interrupts',
    steps: [ok("export K=1; trap '' INT"), stopped('while :; do :; done'), ok('echo $K', '1\n')],
  },
  { name: 'a timeout after exec', steps: [stopped('exec sleep 9', { shellRestarted: true })] },
  { name: 'a timeout under errexit', steps: [ok('set -e'), stopped('sleep 9')] },
  { name: 'a timeout in raw mode', steps: [stopped('stty raw -echo </dev/tty; sleep 9')] },
];

const pagers = [
  {
    name: 'an editor does not block',
    rc: 'export EDITOR=vi GIT_EDITOR=vi\n',
    steps: [
      {
        command: 'git init -q . && git -c user.name=a -c user.email=a@example.com commit --allow-empty',
        exitCode: 1,
      },
    ],
  },
  { name: "a pager's exit code is its own", steps: [{ command: 'more --no-such-option', exitCode: 1 }] },
  { name: 'a pager does not block', steps: [{ command: 'seq 500 >f; more f', outputMatches: '\\n500\\n$' }] },
];

export const moreCases = [...shellChanges, ...oddBytes, ...timeouts, ...pagers];
