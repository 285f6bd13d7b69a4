import { stripVTControlCharacters } from 'node:util';
import { MODES_OFF } from '@termyard/screen/internal';
import { byAttention, type SessionInfo } from '@termyard/sessiond-client';
import { shortId } from '../names/short-id.js';
import { tableLines } from '../output/table.js';
import { describeAttention } from './news.js';
import { terminalSize } from './terminal.js';

/** One key: a sequence, or a character. */
const KEY = /\x1b(?:\[[ -?]*[@-~]|O.)|./gsu;
const MOVES: Record<string, number> = {
  '\x1b[A': -1,
  '\x1bOA': -1,
  '\x10': -1,
  '\x1b[Z': -1,
  '\x1b[B': 1,
  '\x1bOB': 1,
  '\x0e': 1,
  '\t': 1,
};
const HELP = 'Type to narrow. Up and Down move, Enter attaches, Esc goes back.';
/** The line that is typed, the table's header, and the help. */
const OTHER_ROWS = 3;

const COLUMNS: Record<string, (session: SessionInfo) => string> = {
  SESSION: ({ id, label }) => (label === undefined ? shortId(id) : `${label} (${shortId(id)})`),
  NEEDS: ({ attention }) => (attention ? describeAttention(attention).replace(/(?<=^.{40}).+/su, '…') : '-'),
  PROGRAM: ({ foreground }) => foreground ?? '-',
  DIRECTORY: ({ cwd }) => cwd,
};

/** A list of sessions to pick one from, on the alternate screen. It keeps its order while it is open. */
export class Chooser {
  readonly #sessions: SessionInfo[];
  readonly #decoder = new TextDecoder();
  #filter = '';
  #index = 0;

  /** Those that need someone come first, then the latest to be active. The one that is being shown comes last. */
  constructor(sessions: SessionInfo[], shownId: string | undefined) {
    const isShown = ({ id }: SessionInfo): number => Number(id === shownId);
    this.#sessions = sessions.toSorted(
      (a, b) => isShown(a) - isShown(b) || byAttention(a, b) || b.lastActivity - a.lastActivity,
    );
    // Long lines are cut off at the edge, and do not wrap.
    process.stdout.write(`${MODES_OFF}\x1b[?1049h\x1b[?7l`);
    this.draw();
  }

  /** Gives the outcome once there is one: a session, or none for Esc. `rest` is what was typed after it. */
  read(bytes: Buffer): { id: string | undefined; rest: Buffer } | undefined {
    const text = this.#decoder.decode(bytes, { stream: true });
    for (const { 0: key, index } of text.matchAll(KEY)) {
      const matches = this.#matches();
      const id = key === '\r' || key === '\n' ? matches[this.#index]?.id : undefined;
      if (id !== undefined || key === '\x1b' || key === '\x03')
        return { id, rest: Buffer.from(text.slice(index + 1)) };
      const move = MOVES[key];
      if (move) this.#index = (this.#index + move + matches.length) % matches.length || 0;
      else if (key === '\x7f' || key === '\b') this.#narrow(this.#filter.replace(/.$/u, ''));
      else if (key === '\x15') this.#narrow('');
      else if (/^\P{C}$/u.test(key)) this.#narrow(this.#filter + key);
    }
    this.draw();
    return undefined;
  }

  draw(): void {
    const { rows } = terminalSize();
    const matches = this.#matches();
    const [header = '', ...lines] = tableLines(COLUMNS, matches, ({ attention }) =>
      attention ? 'yellow' : undefined,
    );
    const room = Math.max(1, rows - OTHER_ROWS);
    const first = Math.max(0, this.#index - room + 1);
    const shown = lines
      .map((line, at) =>
        at === this.#index ? `\x1b[7m> ${stripVTControlCharacters(line)}\x1b[0m` : `  ${line}`,
      )
      .slice(first, first + room);
    const body = matches.length === 0 ? ['  No session matches.'] : [`  ${header}`, ...shown];
    process.stdout.write(
      `\x1b[H\x1b[J${body.map((line, at) => `\x1b[${at + 2}H${line}`).join('')}` +
        `\x1b[${rows}H\x1b[2m${HELP}\x1b[0m\x1b[HAttach to: ${this.#filter}`,
    );
  }

  close(): void {
    process.stdout.write('\x1b[?7h\x1b[?1049l');
  }

  #narrow(filter: string): void {
    this.#filter = filter.slice(0, 256);
    this.#index = 0;
  }

  /** A name that was typed in full comes before the names that only hold it. */
  #matches(): SessionInfo[] {
    const wanted = this.#filter.toLowerCase();
    const namesOf = ({ id, label = '' }: SessionInfo): string[] =>
      [shortId(id), label].filter(Boolean).map((name) => name.toLowerCase());
    const isExact = (session: SessionInfo): number => Number(namesOf(session).includes(wanted));
    return this.#sessions
      .filter((session) => namesOf(session).some((name) => name.includes(wanted)))
      .sort((a, b) => isExact(b) - isExact(a));
  }
}
