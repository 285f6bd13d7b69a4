// The root's `prepare`, which is all that npm runs for `npm install git+…`. npm cannot read the workspace, so this
// has pnpm build the command. It runs before anything is installed, and may import only Node's own modules.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';

// pnpm runs `prepare` too, after each install.
if (!path.basename(process.env.npm_execpath ?? '').includes('pnpm')) {
  const { name, packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  refuseLinkToClone(name);
  // The flags of the user's own install come down as variables, and are not meant for this one.
  const inherited = /^(npm_config_(global|location|omit|production|only|dry_run)|NODE_ENV)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const pnpm = (...args) =>
    execFileSync('npx', ['--yes', packageManager, ...args], {
      // With CI set, pnpm replaces npm's node_modules without asking. Our stdout may be the JSON of `npm pack`.
      env: { ...env, CI: 'true', TURBO_TELEMETRY_DISABLED: '1' },
      stdio: ['ignore', 2, 2],
    });
  pnpm('install', '--frozen-lockfile', '--filter=termyard...', `--filter=${name}`);
  // Without the setting, pnpm would first install the rest of the workspace.
  pnpm('--config.verify-deps-before-run=false', 'exec', 'turbo', 'run', 'build', '--filter=termyard');
}

/** For `install -g git+…`, npm links its temporary clone into place, and later fails with "spawn sh ENOENT". */
function refuseLinkToClone(name) {
  const installed = path.join(process.env.npm_config_global_prefix ?? '', 'lib/node_modules', name);
  const isClone = path.basename(process.cwd()).startsWith('git-clone');
  if (!isClone || !existsSync(installed) || realpathSync(installed) !== process.cwd()) return;
  console.error(
    'npm needs one more flag to install this globally from git: npm install -g --install-links URL',
  );
  process.exit(1);
}
