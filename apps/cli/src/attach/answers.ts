import type { Colors, TerminalFeatures } from '@termyard/sessiond-client';

/** What the user's terminal has said of itself. The daemon tells programs the same. */
export interface Profile {
  colors?: Colors | undefined;
  features?: TerminalFeatures | undefined;
}

const PALETTE_COLORS = 16;
/** An image id that no program is likely to use, since answers about programs' images must pass. */
const IMAGE_ID = 7_837_931;
const COLOR_NAMES = { '10': 'foreground', '11': 'background', '12': 'cursor' } as const;

const PALETTE = Array.from({ length: PALETTE_COLORS }, (_, index) => `4;${index}`);
export const ASK_COLORS = [...Object.keys(COLOR_NAMES), ...PALETTE]
  .map((slot) => `\x1b]${slot};?\x07`)
  .join('');
export const ASK_CELL_SIZE = '\x1b[16t';
/** A terminal that does not know the query may print it, and tmux takes it for a title. */
const ASK_GRAPHICS = `\x1b[22;0t\x1b7\x1b_Gi=${IMAGE_ID},s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b8\x1b[K\x1b[23;0t`;
/** Only for before a session is drawn. Every terminal answers the last query, so that answer ends the others. */
export const ASK_ALL = `${ASK_COLORS}${ASK_CELL_SIZE}\x1b[?u${ASK_GRAPHICS}\x1b[c`;

const ANSWER = new RegExp(
  [
    String.raw`\](?<slot>1[012]|4;\d+);rgba?:(?<rgb>[\da-f/]{5,19})(?:\x07|\x1b\\)`,
    String.raw`\[(?<csi>\?[\d;]+[ucn]|(?:6|48);[\d;:]+t)`,
    String.raw`_Gi=${IMAGE_ID};(?<graphics>[ -~]*)\x1b\\`,
  ]
    .map((pattern) => String.raw`\x1b${pattern}`)
    .join('|'),
  'gi',
);
const UNFINISHED = /\x1b(?:\](?:1[012]|4)(?:;[\w:/;]{0,28}\x1b?)?|\[\?[\d;]{0,80}|_G[ -~]{0,80}\x1b?)$/;

/**
 * Takes the terminal's answers out of its input. None is a program's: those never get to ask this terminal, and their
 * reports of size and colour scheme come from the daemon, since another viewer may be in control.
 */
export class Answers {
  readonly profile: Profile = {};
  /** Whether the last answer to `ASK_ALL` has come. */
  areComplete = false;
  #features: TerminalFeatures = {};
  #held = '';

  /** False in the middle of an answer. */
  get isAtRest(): boolean {
    return this.#held === '';
  }

  /** `rest` is the input, in Latin-1, that was no answer. `isStale` says that the terminal's colours have changed. */
  read(input: string): { rest: string; hasNews: boolean; isStale: boolean } {
    const news = { hasNews: false, isStale: false };
    const text = (this.#held + input).replace(ANSWER, (...match: unknown[]) => {
      const { slot, rgb = '', csi = '', graphics } = match.at(-1) as Record<string, string | undefined>;
      if (slot) this.#noteColor(slot, rgb);
      else if (graphics !== undefined) this.#features.kittyGraphics = graphics === 'OK';
      else this.#noteReport(csi);
      if (csi.startsWith('?997;')) news.isStale = true;
      else news.hasNews = true;
      return '';
    });
    // Until they are complete, a feature that is missing may just not have been told yet.
    if (news.hasNews && this.areComplete) this.profile.features = { ...this.#features };
    this.#held = UNFINISHED.exec(text)?.[0] ?? '';
    return { rest: text.slice(0, text.length - this.#held.length), ...news };
  }

  #noteColor(slot: string, rgb: string): void {
    const channels = rgb.split('/', 3).map((channel) => channel.repeat(2).slice(0, 2).padEnd(2, '0'));
    if (channels.length < 3) return;
    const colors = (this.profile.colors = { ...this.profile.colors });
    const [color, index] = [`#${channels.join('')}`, PALETTE.indexOf(slot)];
    const palette = colors.palette ?? [];
    if (slot in COLOR_NAMES) colors[COLOR_NAMES[slot as keyof typeof COLOR_NAMES]] = color;
    else if (index >= 0 && index <= palette.length) colors.palette = palette.toSpliced(index, 1, color);
  }

  #noteReport(body: string): void {
    const [kind, ...values] = body
      .replace('?', '')
      .split(';')
      .map((value) => parseInt(value, 10));
    if (body.endsWith('u')) this.#features.kittyKeyboard = true;
    if (body.endsWith('c')) [this.areComplete, this.#features.sixel] = [true, values.includes(4)];
    const [height = 0, width = 0] = values;
    if (kind === 6 && body.endsWith('t') && [height, width].every((pixels) => pixels > 0 && pixels < 1000))
      this.#features.cell = { width, height };
  }
}
