const ALTERNATE_SCREEN_MODES = [47, 1047, 1049];
const AUTOWRAP_MODE = 7;
const modeSequence = /^\x1b\[\?([\d;]+)([hl])$/;

/** The modes that a sequence switches, of those that bear on the text. */
export function modesOf(sequence: string): { alternateScreen?: boolean; autowrap?: boolean } | undefined {
  if (sequence === '\x1bc') return { alternateScreen: false };
  const match = sequence[2] === '?' && modeSequence.exec(sequence);
  if (!match) return undefined;
  const modes = match[1]?.split(';').map(Number) ?? [];
  const on = match[2] === 'h';
  return {
    ...(ALTERNATE_SCREEN_MODES.some((mode) => modes.includes(mode)) && { alternateScreen: on }),
    ...(modes.includes(AUTOWRAP_MODE) && { autowrap: on }),
  };
}
