import type { Core, ExtendedAttributes, LinkService } from '../emulator/internals.js';

const COLOR = 0x3ffffff;
const UNDERLINE = 0x10000000;
export const HAS_EXTENDED = 0x10000000;
const PROTECTED = 0x20000000;
/** Each flag of `fg` and `bg`, with its SGR code. */
const FG_FLAGS = [
  [0x8000000, 1],
  [0x20000000, 5],
  [0x4000000, 7],
  [0x40000000, 8],
  [0x80000000, 9],
] as const;
const BG_FLAGS = [
  [0x8000000, 2],
  [0x4000000, 3],
  [0x40000000, 53],
] as const;

export function backgroundOf(bg: number): number {
  return bg & COLOR;
}

/** Follows the attributes of the terminal being painted, and gives the sequences that change them. */
export class Pen {
  readonly #links: LinkService;
  #fg = 0;
  #bg = 0;
  #underline = 0;
  #link = 0;

  constructor(core: Core) {
    this.#links = core._oscLinkService;
  }

  change(fg: number, bg: number, extended?: ExtendedAttributes): string {
    const underline = extended?._ext ?? 0;
    const link = bg & HAS_EXTENDED ? (extended?.urlId ?? 0) : 0;
    fg |= 0;
    bg &= ~HAS_EXTENDED;
    let text = '';
    if (fg !== this.#fg || ((bg ^ this.#bg) & ~PROTECTED) !== 0 || underline !== this.#underline) {
      text = `\x1b[0${codes(fg, bg, underline)}m`;
      // In xterm.js, SGR 0 ends protection too.
      if (bg & PROTECTED) this.#bg &= ~PROTECTED;
    }
    if ((bg ^ this.#bg) & PROTECTED) text += `\x1b[${bg & PROTECTED ? 1 : 0}"q`;
    if (link !== this.#link) {
      const { id, uri = '' } = this.#links.getLinkData(link) ?? {};
      text += `\x1b]8;${id === undefined ? '' : `id=${id}`};${uri}\x1b\\`;
    }
    this.#fg = fg;
    this.#bg = bg;
    this.#underline = underline;
    this.#link = link;
    return text;
  }

  reset(): string {
    return this.change(0, 0);
  }
}

/** The pen as xterm reports it, with colons inside a colour. Neovim looks for that form. */
export function penSettings(fg: number, bg: number, underline: number): string {
  const withColons = (_: string, layer: string, rgb?: string, index?: string): string =>
    rgb ? `;${layer}:2:${rgb.replaceAll(';', ':')}` : `;${layer}:5:${String(index)}`;
  return `0${codes(fg, bg, underline).replace(/;([345]8);(?:2((?:;\d+){3})|5;(\d+))/g, withColons)}`;
}

function codes(fg: number, bg: number, underline: number): string {
  let text = '';
  for (const [flag, code] of FG_FLAGS) if (fg & flag) text += `;${code}`;
  for (const [flag, code] of BG_FLAGS) if (bg & flag) text += `;${code}`;
  const style = (underline >> 26) & 7;
  if (fg & UNDERLINE) text += style > 1 ? `;4:${style}` : ';4';
  // xterm.js records "no underline colour" (SGR 59) as all ones.
  const underlineColor = (underline & COLOR) === COLOR ? ';59' : color(underline, 50);
  return text + color(fg, 30) + color(bg, 40) + underlineColor;
}

function color(packed: number, base: number): string {
  const low = packed & 0xff;
  switch ((packed >> 24) & 3) {
    case 1:
      return `;${base + (low & 7) + (low & 8 ? 60 : 0)}`;
    case 2:
      return `;${base + 8};5;${low}`;
    case 3:
      return `;${base + 8};2;${(packed >> 16) & 0xff};${(packed >> 8) & 0xff};${low}`;
    default:
      return '';
  }
}
