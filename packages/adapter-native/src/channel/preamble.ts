import type { Limit, ProgramSpec } from '@termyard/runner/internal';

/** The option of `ulimit` for each limit, and its unit in a POSIX sh. */
const ULIMIT: Record<string, [option: string, unit: number]> = {
  as: ['v', 1024],
  core: ['c', 512],
  cpu: ['t', 1],
  data: ['d', 1024],
  fsize: ['f', 512],
  memlock: ['l', 1024],
  nofile: ['n', 1],
  nproc: ['$processes', 1],
  stack: ['s', 1024],
};

/**
 * Some things can only be set from inside the new process, whoever starts it. For those a small sh comes first, and
 * then gives way to the program. `program` is its full path.
 */
export function withPreamble(
  { stdin, umask, limits = {}, ...spec }: ProgramSpec,
  program: string,
  isTerminal: boolean,
): Pick<ProgramSpec, 'program' | 'args'> {
  const isClosed = stdin === 'closed';
  const steps = [
    // Nobody types, and the echo of an answer to a query would be taken for output.
    ...(isClosed && isTerminal ? ['command -p stty -echo 2>/dev/null'] : []),
    ...(umask === undefined ? [] : [`umask ${umask.toString(8)}`]),
    ...(limits.nproc ? ['processes=u; ulimit -u >/dev/null 2>&1 || processes=p'] : []),
    ...Object.entries(ULIMIT).flatMap(([name, how]) =>
      limits[name] ? setLimit(name, limits[name], ...how) : [],
    ),
  ];
  if (steps.length === 0 && !isClosed) return { program, args: spec.args };

  // A shell drops the variables that it cannot name, and changes some others.
  const lost = Object.entries(spec.env).flatMap(([name, value]) =>
    value === undefined || /^(?!(IFS|PS1|processes)$)[A-Za-z_]\w*$/.test(name) ? [] : [`${name}=${value}`],
  );
  const restore = lost.length > 0 ? ['/usr/bin/env', '--', ...lost] : [];
  // A PTY is all three streams at once, so stdin has to be replaced here.
  const code = [...steps, `exec "$0" "$@"${isClosed ? ' </dev/null' : ''}`].join('\n');
  return {
    program: '/bin/sh',
    args: ['-c', code, ...restore, isClosed ? spec.program : program, ...spec.args],
  };
}

/** Only root can raise a hard limit, so the most that there is may have to do. */
function setLimit(name: string, { soft, hard }: Limit, option: string, unit: number): string {
  const word = (value: number | null): string =>
    value === null ? 'unlimited' : String(Math.floor(value / unit));
  const most = `$(ulimit -H -${option})`;
  return (
    `{ ulimit -${option} ${word(hard)}; ulimit -S -${option} ${word(soft)}; } 2>/dev/null || ` +
    `{ ulimit -S -${option} "${most}"; echo "termyard: the ${name} limit stays at ${most}, the most that the daemon was given."; }`
  );
}
