import { release } from 'node:os';
import path from 'node:path';
import { signalCode } from '../exit-codes.js';
import { VERSION } from '../installation.js';
import { print, printable, printJson, whenPipeCloses } from '../output/print.js';
import { fail, publicMessage, REPORT_IT, skip, type Finding } from './finding.js';
import { INSTALLATION_CHECKS } from './installation-checks.js';
import { checkRcFile, SHELL_CHECKS } from './shell-checks.js';
import { Trial } from './trial.js';

type Named = Finding & { name: string };

const STATUS_WIDTH = 6;
const NAME_WIDTH = 12;

/** Makes every check, and prints each finding as it comes. */
export async function doctor({ json }: { json: boolean | undefined }): Promise<void> {
  const system = {
    termyard: VERSION,
    node: process.versions.node,
    // What follows the kernel's number can name a company.
    system: `${process.platform} ${/^[\d.]*/.exec(release())?.[0] ?? ''} ${process.arch}`,
    shell: path.basename(process.env.SHELL ?? 'unset'),
  };
  const heading = Object.entries(system).map(([name, value]) => `${name} ${value}`);
  if (!json) print(`${printable(heading.join(', '))}\n\n`);

  const checks: Named[] = [];
  for await (const finding of findings()) {
    checks.push(finding);
    if (!json) print(format(finding));
  }
  if (json) printJson({ ...system, checks });
  if (checks.some(({ status }) => status === 'fail')) process.exitCode = 1;
}

async function* findings(): AsyncGenerator<Named> {
  const trial = new Trial();
  let leaving: Promise<never> | undefined;
  const leave = (signal: string): void => {
    leaving ??= trial.close().then(() => process.exit(signalCode(signal)));
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, leave);
  whenPipeCloses(() => leave('SIGPIPE'));

  async function attempt(
    name: string,
    check: () => Finding | Promise<Finding>,
    remedy = REPORT_IT,
  ): Promise<Named> {
    try {
      return { name, ...(await check()) };
    } catch (error) {
      // An interrupted check has found nothing.
      await leaving;
      return { name, ...fail(publicMessage(error), remedy) };
    }
  }

  try {
    const rcFile = await attempt(
      'rc file',
      () => checkRcFile(trial),
      '`termyard run ID true` gives the whole error.',
    );
    yield rcFile;
    for (const [name, check] of Object.entries(SHELL_CHECKS))
      yield await attempt(name, () => (rcFile.status === 'fail' ? skip('No shell started.') : check(trial)));
  } finally {
    await trial.close();
  }
  for (const [name, check] of Object.entries(INSTALLATION_CHECKS)) yield await attempt(name, check);
}

function format({ status, name, text, remedy }: Named): string {
  const line = `${status.padEnd(STATUS_WIDTH)}${name.padEnd(NAME_WIDTH)}${printable(text)}\n`;
  return remedy === undefined ? line : `${line}${' '.repeat(STATUS_WIDTH + NAME_WIDTH)}${remedy}\n`;
}
