import { shellQuote } from '@termyard/core/adapter';

interface Statement {
  start: number;
  startsJob: boolean;
}

const CLOSERS: Record<string, string> = {
  if: 'fi',
  for: 'done',
  while: 'done',
  until: 'done',
  '{': '}',
  '[[': ']]',
};
/** After these, the next word is again the first of a command. */
const LEAD_INS = new Set(['if', 'while', 'until', '{', 'then', 'elif', 'else', 'do', '!', 'time']);
/** Their syntax is not followed here, and a command that has one is left as it is. */
const UNREAD = new Set(['case', 'select', 'function', 'coproc', 'foreach', 'repeat', 'always']);

const BLANK = /(?:[ \t]|\\\n|#.*)+/y;
const HEREDOC = /<<(-?)[ \t]*((?:[\w.-]|'[\w. -]+'|"[\w. -]+"|\\\w)+)(?=[\s;&|)<>]|$)/y;
const OPERATOR = /&&|\|\||\|&|&>>?|[<>]&|<<<|<<|>\||&[|!]|[;&|()<>\n]/y;
const PLAIN = /(?:[^\s;&|()<>'"`\\$]|\\[^]|'[^']*'|`[^`\\]*`|\$'[^'\\]*'|\$\{[^{}'"`\\]*\}|\$(?!['({]))+/y;
const IN_QUOTES = /(?:[^"`\\$]|\\[^]|`[^`\\"]*`|\$\{[^{}'"`\\]*\}|\$(?![({]))+/y;
/** Longer commands are scripts that someone has put thought into, and the patterns here must not overflow. */
const MAX_CHARACTERS = 64 * 1024;

class Unreadable extends Error {}

/**
 * In a script, a background job's stdin is /dev/null. An interactive shell leaves it on the terminal, where a
 * server that listens for keys is stopped by the next thing that is typed, our own lines included. No shell has
 * an option for that, so this closes stdin for each top-level statement that starts a job, and opens it again after.
 */
export function withDetachedJobs(command: string, stdinPath: string): string {
  if (command.length > MAX_CHARACTERS || !/(?<![&<>|])&(?![&>])/.test(command)) return command;
  let statements: Statement[];
  try {
    statements = new StatementReader(command).readAll();
  } catch (error) {
    if (error instanceof Unreadable || error instanceof RangeError) return command;
    throw error;
  }
  const changes = statements.filter(
    ({ startsJob }, index) => startsJob !== (statements[index - 1]?.startsJob ?? false),
  );
  return changes.reduceRight((text, { start, startsJob }) => {
    const file = startsJob ? '/dev/null' : shellQuote(stdinPath);
    const change = `{ \\__ty_stdin ${file} "\${_-}" && \\__ty_is 0 "\${_-}"; } 2>/dev/null; `;
    return text.slice(0, start) + change + text.slice(start);
  }, command);
}

/** Finds where top-level statements begin. It reads the syntax that all our shells share, and gives up on the rest. */
class StatementReader {
  readonly #text: string;
  #at = 0;
  readonly #heredocs: { delimiter: string; stripsTabs: boolean }[] = [];

  constructor(text: string) {
    this.#text = text;
  }

  readAll(): Statement[] {
    const statements = this.#readUntil(undefined);
    if (this.#heredocs.length > 0) throw new Unreadable();
    return statements;
  }

  /** Reads statements up to and including the word or bracket that closes them. */
  #readUntil(closer: string | undefined): Statement[] {
    const statements: Statement[] = [];
    let current: Statement | undefined;
    let isFirstWord = true;
    let needsMore = false;
    for (this.#take(BLANK); this.#at < this.#text.length; this.#take(BLANK)) {
      const start = this.#at;
      const token = this.#readToken();
      if (token === closer && (isFirstWord || token === ')' || token === ']]')) return statements;
      if (token === '\n' && (needsMore || !current)) continue;
      if (!current) statements.push((current = { start, startsJob: false }));

      const inner: string | undefined =
        token === '(' ? ')' : isFirstWord && Object.hasOwn(CLOSERS, token) ? CLOSERS[token] : undefined;
      if (token === ')' || token === '<<' || (isFirstWord && UNREAD.has(token))) throw new Unreadable();
      const nested: Statement[] = inner ? this.#readUntil(inner) : [];
      const endsJob = /^&[|!]?$/.test(token);
      current.startsJob ||= endsJob || nested.some(({ startsJob }) => startsJob);
      // An empty pair of brackets is followed by a function's body.
      needsMore = /^(&&|\|[|&]?)$/.test(token) || (token === '(' && nested.length === 0);
      if (endsJob || token === ';' || token === '\n') current = undefined;
      isFirstWord = !current || needsMore || inner !== undefined || (isFirstWord && LEAD_INS.has(token));
    }
    if (closer !== undefined || needsMore) throw new Unreadable();
    return statements;
  }

  #readToken(): string {
    const start = this.#at;
    const heredoc = this.#take(HEREDOC);
    if (heredoc) {
      this.#heredocs.push({
        delimiter: heredoc[2]?.replace(/['"\\]/g, '') ?? '',
        stripsTabs: heredoc[1] === '-',
      });
    } else if (this.#text.startsWith('((', start)) {
      this.#skipArithmetic();
    } else if (!this.#take(OPERATOR)) {
      while (this.#take(PLAIN) ?? (this.#skipSubstitution() || this.#skipQuotes()));
      if (this.#at === start || /[^\s;&|()<>]/.test(this.#text.charAt(this.#at))) throw new Unreadable();
    } else if (this.#text[start] === '\n') {
      this.#skipHeredocs();
      return '\n';
    }
    return this.#text.slice(start, this.#at);
  }

  #skipQuotes(): boolean {
    if (!this.#take(/"/y)) return false;
    while (this.#take(IN_QUOTES) ?? this.#skipSubstitution());
    if (!this.#take(/"/y)) throw new Unreadable();
    return true;
  }

  #skipSubstitution(): boolean {
    if (!this.#take(/\$(?=\()/y)) return false;
    if (this.#text.startsWith('((', this.#at)) this.#skipArithmetic();
    else if (this.#take(/\(/y)) this.#readUntil(')');
    return true;
  }

  #skipArithmetic(): void {
    if (!this.#take(/\(\((?:[^()'"`\\]|\([^()'"`\\]*\))*\)\)/y)) throw new Unreadable();
  }

  #skipHeredocs(): void {
    for (const { delimiter, stripsTabs } of this.#heredocs.splice(0)) {
      for (let line: string | undefined; line !== delimiter;) {
        line = this.#take(/([^\n]*)\n|([^\n]+)/y)?.[0].replace(stripsTabs ? /^\t+|\n/g : /\n/, '');
        if (line === undefined || line.endsWith('\\')) throw new Unreadable();
      }
    }
  }

  #take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text) ?? undefined;
    if (found) this.#at = pattern.lastIndex;
    return found;
  }
}
