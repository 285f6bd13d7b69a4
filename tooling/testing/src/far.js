import { needs } from './programs.js';
import { startSshd } from './sshd.js';

/** The argv of a shell ('bash', 'zsh', 'dash' or 'ash'). */
export function shellArgv(context, shell) {
  return shell === 'ash' ? [needs(context, 'busybox'), 'ash'] : [needs(context, shell)];
}

/**
 * The argv that starts a program with processes of its own, and files that it can only read. It can write in `home` and in
 * a /tmp of its own, unless `readOnly`.
 */
export function sandboxArgv(context, home, { readOnly = false } = {}) {
  const files = readOnly
    ? ['--remount-ro', '/dev', '--ro-bind', home, home]
    : ['--tmpfs', '/tmp', '--bind', home, home];
  return [
    ...[needs(context, 'bwrap'), '--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', ...files],
    ...['--unshare-pid', '--die-with-parent', '--chdir', home, '--clearenv'],
    ...Object.entries(farEnv(home)).flatMap((variable) => ['--setenv', ...variable]),
  ];
}

/** The argv that starts a program in `home`, on a terminal, through a real ssh server. */
export async function sshArgv(context, home) {
  const [ssh, ...rest] = (await startSshd(context, { home, env: farEnv(home) })).split(' ');
  return [ssh, '-tt', ...rest, 'exec'];
}

function farEnv(home) {
  return { HOME: home, PATH: '/usr/bin:/bin', TERM: 'xterm-256color', LANG: 'C.UTF-8', SIDE: 'far' };
}
