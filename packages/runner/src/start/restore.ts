import { shellQuote } from '@termyard/core/adapter';
import { fill, optional } from '../dialects/dialect.js';
import { shellCode } from '../shell-code.generated.js';

/** One command of `export -p`, whose quoted parts may hold line ends. */
const DECLARATION =
  /(?:[^'"\\\n$]+|\$'[^'\\]*(?:\\.[^'\\]*)*'|'[^']*'|"[^"\\]*(?:\\.[^"\\]*)*"|\\.|[$'"])+/gs;
const OUR_MARKS = /(%\{)?\x1b\]\d+;[HP];[^\x07]*\x07(%\})?|\\\[\\e\]\d+;P;\d+\\a\\\]/g;
const NEVER_RESTORED = ['_', 'PWD', 'TERMYARD_FAMILY'];

export interface Remains {
  /** What `export -p` gave at the end of the rc file, and after the last command. */
  baseline: string;
  exports: string;
  prompt: string | undefined;
  /** The path of the old shell's terminal. */
  terminal: string;
}

/**
 * Shell code that repeats in a new shell what commands did to the old one's exported variables. What the rc file set is
 * left to the rc file, because much of that belongs to one shell: its terminal, its own ssh-agent, a session's key.
 */
export function restoreScript({ baseline, exports, prompt, terminal }: Remains): string {
  const [before, after] = [declarations(baseline), declarations(exports)];
  const changed = [...after].filter(([name, declaration]) => before.get(name) !== declaration);
  return fill(shellCode['restore.sh'], {
    REMOVED: [...before.keys()].filter((name) => !after.has(name)).join(' '),
    EXPORTS: changed
      .map(([name, declaration]) =>
        declaration.replace(/['"]/g, '').endsWith(` ${name}=${terminal}`)
          ? `\\export ${name}="$(\\command tty)"`
          : declaration,
      )
      .join('\n'),
    PROMPT: shellQuote(optional(prompt?.replace(OUR_MARKS, ''))),
  });
}

function declarations(text: string): Map<string, string> {
  const byName = new Map<string, string>();
  for (const [declaration] of text.matchAll(DECLARATION)) {
    const name = /^(?:declare|export|typeset)(?: -\S+)* (\w+)(?:[= ]|$)/.exec(declaration)?.[1];
    if (name && !NEVER_RESTORED.includes(name)) byName.set(name, declaration);
  }
  return byName;
}
