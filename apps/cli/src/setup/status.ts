import which from 'which';
import { planClaude } from './claude.js';
import { planCodex } from './codex.js';
import { differences, type Change } from './entry.js';
import { planGemini } from './gemini.js';
import type { SetupName } from './set-up.js';
import { planVSCode } from './vscode.js';
import { watchSetting } from './watch.js';

export interface SetupStatus {
  installed: boolean;
  /** `termyard setup` would change nothing. */
  tools: boolean;
  /** Nor would `--watch`. Undefined for VS Code. */
  watched: boolean | undefined;
}

const isDone = (change: Change): boolean => differences(change).length === 0;

/** Changes no setting, and starts no program. Throws if a settings file cannot be read. */
export function setupStatus(name: SetupName): SetupStatus {
  if (name === 'vscode') {
    const changes = planVSCode();
    return {
      installed: changes.length > 0,
      tools: changes.length > 0 && changes.every(isDone),
      watched: undefined,
    };
  }
  if (which.sync(name, { nothrow: true }) === null) return { installed: false, tools: false, watched: false };
  const change = { claude: planClaude, codex: planCodex, gemini: planGemini }[name]();
  return { installed: true, tools: isDone(change), watched: watchSetting(name).isOn() };
}
