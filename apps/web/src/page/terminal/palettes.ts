import type { Colors } from '@termyard/sessiond-client';
import type { ITheme } from '@xterm/xterm';

/** Each background is the `--surface` of its theme. */
export const PALETTES = {
  dark: {
    background: '#14171c',
    foreground: '#d9dee5',
    cursor: '#52d3b1',
    cursorAccent: '#14171c',
    selectionBackground: '#2f4f5a',
    black: '#252a32',
    red: '#f7787f',
    green: '#6fd69b',
    yellow: '#ecc06c',
    blue: '#74b1f9',
    magenta: '#c5a0fb',
    cyan: '#62d0d9',
    white: '#c6ccd5',
    brightBlack: '#7f8999',
    brightRed: '#ff9ba0',
    brightGreen: '#95e6b7',
    brightYellow: '#f7d794',
    brightBlue: '#9bc8ff',
    brightMagenta: '#d9bfff',
    brightCyan: '#8fe3ea',
    brightWhite: '#f5f7fa',
  },
  light: {
    background: '#ffffff',
    foreground: '#22272e',
    cursor: '#09755f',
    cursorAccent: '#ffffff',
    selectionBackground: '#c3e6de',
    black: '#22272e',
    red: '#bd2c36',
    green: '#14783f',
    yellow: '#8a6100',
    blue: '#1b5fc1',
    magenta: '#7d42c4',
    cyan: '#0b7482',
    white: '#b9bec6',
    brightBlack: '#68717d',
    brightRed: '#d23b45',
    brightGreen: '#1a8548',
    brightYellow: '#9a6d00',
    brightBlue: '#2b70d6',
    brightMagenta: '#8e55d6',
    brightCyan: '#0e8191',
    brightWhite: '#eef0f3',
  },
} satisfies Record<string, ITheme>;

export const SEARCH_MARKS = {
  dark: { matchBackground: '#57451c', activeMatchBorder: '#f5b23d' },
  light: { matchBackground: '#fde7b0', activeMatchBorder: '#8f5600' },
};

const ANSI_NAMES = ['Black', 'Red', 'Green', 'Yellow', 'Blue', 'Magenta', 'Cyan', 'White'] as const;

/** What the daemon tells programs that ask for the terminal's colours. */
export function colorsOf(theme: keyof typeof PALETTES): Colors {
  const colors = PALETTES[theme];
  const palette = [
    ...ANSI_NAMES.map((name) => colors[name.toLowerCase() as Lowercase<typeof name>]),
    ...ANSI_NAMES.map((name) => colors[`bright${name}`]),
  ];
  return { foreground: colors.foreground, background: colors.background, cursor: colors.cursor, palette };
}
