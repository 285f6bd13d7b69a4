// These only read. None starts the user's daemon, or an agent.
import { loadConfig } from '@termyard/config';
import { daemonPaths } from '@termyard/config/paths';
import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import { connect } from '@termyard/sessiond-client/node';
import { VERSION } from '../installation.js';
import { isOlder } from '../older-daemon.js';
import type { SetupName } from '../setup/set-up.js';
import { setupStatus, type SetupStatus } from '../setup/status.js';
import { fail, note, ok, publicMessage, skip, type Checks, type Finding } from './finding.js';

const SEE_STATUS = '`termyard daemon status` says more.';

function checkConfig(): Finding {
  const remedy = 'Mend config.yaml. `termyard daemon start` names the file and the fault.';
  const { configFile } = daemonPaths();
  try {
    const { warnings } = loadConfig(configFile);
    return warnings.length === 0
      ? ok('Nothing is wrong in config.yaml.')
      : note('config.yaml has a key that is unknown.', remedy);
  } catch (error) {
    // The rest of the message quotes the file.
    const rule = /: (defaults\.\w+ must be .*?), not /.exec(messageOf(error))?.[1];
    return fail(rule ? `${rule}.` : 'config.yaml cannot be read as settings.', remedy);
  }
}

async function checkDaemon(): Promise<Finding> {
  try {
    const client = await connect({ name: 'termyard doctor', autoStart: false });
    const { version, keeperPid, warnings } = await client.info().finally(() => client.close());
    if (isOlder(version, VERSION))
      return note(`Yours is ${version}, older than this command.`, 'Run `termyard daemon restart`.');
    if (!keeperPid) return note('Yours has no keeper, so its sessions end with it.', SEE_STATUS);
    if (warnings.length > 0) return note('Yours has given warnings.', SEE_STATUS);
    return ok(`Yours is running, as version ${version}.`);
  } catch (error) {
    if (error instanceof TerminalError && error.details.running === false)
      return ok('Yours is not running. It starts when a command needs it.');
    return fail(publicMessage(error), SEE_STATUS);
  }
}

function checkSetUp(name: SetupName): Finding {
  const command = `\`termyard setup ${name}\``;
  let status: SetupStatus;
  try {
    status = setupStatus(name);
  } catch {
    return fail('Its settings cannot be used.', `${command} names the file and the fault.`);
  }
  if (!status.installed) return skip('It is not installed.');
  if (!status.tools) return note("It does not have this installation's MCP tools.", `Run ${command}.`);
  return ok(`It has the MCP tools${status.watched ? ', and its own commands are shown' : ''}.`);
}

export const INSTALLATION_CHECKS: Checks = {
  config: checkConfig,
  daemon: checkDaemon,
  claude: () => checkSetUp('claude'),
  codex: () => checkSetUp('codex'),
  gemini: () => checkSetUp('gemini'),
  vscode: () => checkSetUp('vscode'),
};
