import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { shellLine } from '@termyard/core/internal';
import writeFileAtomic from 'write-file-atomic';
import type { AgentName } from '../agent/agents.js';
import { install, isInstalled, shimFor } from '../watch/shims.js';
import { ownCommand } from './entry.js';
import { SettingsFile, settingsFolder } from './settings-file.js';

/** The setting that shows an agent's own shell tool, however the agent is started. */
export interface WatchSetting {
  file: string;
  /** As it is shown to the user. */
  setting: string;
  isOn(): boolean;
  /** Tells whether anything changed. */
  turn(isOn: boolean): boolean;
}

export function watchSetting(agent: AgentName): WatchSetting {
  return { claude: claudes, codex: codexes, gemini: geminis }[agent]();
}

function claudes(): WatchSetting {
  const shim = shimFor('claude');
  const file = path.join(path.dirname(shim.file), 'settings.json');
  const settings = new SettingsFile(file, 'env');
  const given = (): unknown => settings.get(shim.variable);
  const isOn = (): boolean => given() === shim.file && isInstalled(shim);
  return {
    ...{ file, isOn, setting: `env.${shim.variable} = ${JSON.stringify(shim.file)}` },
    turn(wanted) {
      if (wanted ? isOn() : given() !== shim.file) return false;
      // A setting would replace the variable too, and either may be a sandbox of the user's own.
      if (wanted && [given(), process.env[shim.variable]].some((other) => other && other !== shim.file))
        throw new Error(`${shim.variable} is set already, and is left as it is. Claude Code takes only one.`);
      if (wanted) install(shim);
      settings.set(shim.variable, wanted ? shim.file : undefined);
      return true;
    },
  };
}

function geminis(): WatchSetting {
  const shim = shimFor('gemini');
  const own = path.join(path.dirname(shim.file), '.env');
  // Gemini CLI reads only the first of these, so a new one would hide the other.
  const file = [own, path.resolve(own, '../../.env')].find((each) => existsSync(each)) ?? own;
  const setting = `${shim.variable}='${shim.file}'`;
  const lines = (): string[] =>
    existsSync(file) ? readFileSync(file, 'utf8').replace(/\n$/, '').split('\n') : [];
  const isOn = (): boolean => lines().includes(setting) && isInstalled(shim);
  return {
    ...{ file, isOn, setting },
    turn(wanted) {
      if (wanted ? isOn() : !lines().includes(setting)) return false;
      const others = lines().filter((line) => line !== setting);
      if (wanted && others.some((line) => /^\s*(export\s+)?BASH_ENV\s*=/.test(line)))
        throw new Error(`${file} sets BASH_ENV already, and is left as it is.`);
      if (wanted) install(shim);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileAtomic.sync(file, [...others, ...(wanted ? [setting] : []), ''].join('\n'));
      return true;
    },
  };
}

function codexes(): WatchSetting {
  const file = path.join(settingsFolder('CODEX_HOME', '.codex'), 'hooks.json');
  const settings = new SettingsFile(file, 'hooks');
  const command = shellLine([...ownCommand(), 'codex-hook']);
  const hooks = [{ type: 'command', command, timeout: 30 }];
  const groups = { PostToolUse: { matcher: 'Bash', hooks }, Stop: { hooks } };
  const isOurs = (group: unknown): boolean => /termyard[^"]* codex-hook"/.test(JSON.stringify(group));
  const changes = (wanted: boolean): [string, unknown[]][] =>
    Object.entries(groups).flatMap(([event, group]): [string, unknown[]][] => {
      const before = settings.get(event) ?? [];
      if (!Array.isArray(before)) throw new Error(`${file}: ${event} must be a list. Nothing was changed.`);
      // Codex remembers trust by a hook's place in its list, so ours is changed where it is, or else comes last.
      const after = (before as unknown[]).flatMap((each) =>
        isOurs(each) ? (wanted ? [group] : []) : [each],
      );
      if (wanted && !before.some(isOurs)) after.push(group);
      return isDeepStrictEqual(before, after) ? [] : [[event, after]];
    });
  return {
    ...{ file, setting: `hooks.PostToolUse and hooks.Stop run ${JSON.stringify(command)}` },
    isOn: () => changes(true).length === 0,
    turn(wanted) {
      const due = changes(wanted);
      for (const [event, list] of due) settings.set(event, list.length > 0 ? list : undefined);
      return due.length > 0;
    },
  };
}
