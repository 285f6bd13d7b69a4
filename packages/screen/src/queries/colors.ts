import { decode } from '../bytes.js';
import { ESC } from '../stream/sequence.js';

/** A viewer's colours, each as `#rrggbb` or `rgb:rr/gg/bb`. */
export interface ScreenColors {
  foreground?: string | undefined;
  background?: string | undefined;
  cursor?: string | undefined;
  /** From colour 0 on. */
  palette?: readonly (string | undefined)[] | undefined;
}

/** How an OSC names a colour: `4;1` in the palette, or `10`, `11` and `12` for text, background and cursor. */
type Slot = string;

/** xterm's first sixteen colours. */
const BASIC =
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff';

/** The colours that programs are told of: their own changes, over a viewer's, over xterm's. */
export class Colors {
  readonly #viewer = new Map<Slot, string>();
  /** `undefined` once a change has been undone. */
  readonly #changed = new Map<Slot, string | undefined>();

  setViewer({ foreground, background, cursor, palette = [] }: ScreenColors): void {
    this.#viewer.clear();
    const set = (slot: Slot, spec = ''): void => {
      const color = parse(spec);
      if (color) this.#viewer.set(slot, color);
    };
    set('10', foreground);
    set('11', background);
    set('12', cursor ?? foreground);
    palette.slice(0, 256).forEach((spec, index) => set(`4;${index}`, spec));
  }

  get(slot: Slot): string {
    return this.#changed.get(slot) ?? this.#viewer.get(slot) ?? parse(`#${standard(slot)}`) ?? '';
  }

  /** Takes note of an OSC that sets or resets colours. */
  apply(body: string): void {
    for (const [slot, spec] of colorRequests(body)) {
      const color = parse(spec);
      if (color) this.#changed.set(slot, color);
    }
    const [code = '', ...indexes] = body.split(';');
    if (/^11[012]$/.test(code)) this.#changed.set(code.slice(1), undefined);
    if (code !== '104') return;
    for (const slot of this.#changed.keys()) {
      const named = indexes.join('') === '' || indexes.includes(slot.slice(2));
      if (slot.startsWith('4;') && named) this.#changed.set(slot, undefined);
    }
  }

  /** The sequences that make the programs' changes again. */
  paint(): string {
    return Array.from(this.#changed, ([slot, color]) => setOrReset(slot, color)).join('');
  }

  /** The sequences that give a viewer its own colours back. */
  get undo(): string {
    const changed = [...this.#changed].filter(([, color]) => color !== undefined);
    return changed.map(([slot]) => setOrReset(slot, this.#viewer.get(slot))).join('');
  }

  get isDark(): boolean {
    const [red = 0, green = 0, blue = 0] = this.get('11')
      .slice(4)
      .split('/')
      .map((part) => parseInt(part, 16));
    return 0.299 * red + 0.587 * green + 0.114 * blue < 0x8000;
  }
}

function setOrReset(slot: Slot, color: string | undefined): string {
  const reset = slot.startsWith('4;') ? `10${slot}` : `1${slot}`;
  return `\x1b]${color ? `${slot};${color}` : reset}\x1b\\`;
}

/** The bodies of the OSC sequences in `output` that set or reset colours. */
export function colorSequences(output: Uint8Array): string[] {
  let at = output.indexOf(ESC);
  while (at !== -1 && output[at + 1] !== 0x5d) at = output.indexOf(ESC, at + 1);
  if (at === -1) return [];
  return (
    decode(output.subarray(at)).match(/(?<=\x1b\])(4|104|11?[012])(;[^\x07\x1b]*)?(?=[\x07\x1b])/g) ?? []
  );
}

/** The colours that an OSC names, each with its new value or `?`. */
export function colorRequests(body: string): [Slot, string][] {
  if (!/^(4|1[012]);/.test(body)) return [];
  const [code, ...fields] = body.split(';');
  const first = Number(code);
  if (first !== 4) return fields.slice(0, 13 - first).map((spec, index) => [String(first + index), spec]);
  return fields.flatMap((index, at): [Slot, string][] =>
    at % 2 === 0 && /^\d+$/.test(index) && Number(index) < 256
      ? [[`4;${Number(index)}`, fields[at + 1] ?? '']]
      : [],
  );
}

/** Gives the form that terminals answer with, `rgb:rrrr/gggg/bbbb`. */
function parse(spec: string): string | undefined {
  const third = (spec.length - 1) / 3;
  const parts = /^#([\da-f]{3}){1,4}$/i.test(spec)
    ? [0, 1, 2].map((index) => spec.slice(1 + index * third, 1 + (index + 1) * third))
    : /^rgb:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})$/i.exec(spec)?.slice(1);
  return parts && `rgb:${parts.map((part) => part.repeat(4).slice(0, 4).toLowerCase()).join('/')}`;
}

function standard(slot: Slot): string {
  if (!slot.startsWith('4;')) return slot === '11' ? '000000' : 'ffffff';
  const index = Number(slot.slice(2));
  if (index < 16) return BASIC.slice(index * 7, index * 7 + 6);
  const levels = [36, 6, 1].map((step) => {
    if (index >= 232) return 8 + (index - 232) * 10;
    const level = Math.floor((index - 16) / step) % 6;
    return level && 55 + level * 40;
  });
  return levels.map((level) => level.toString(16).padStart(2, '0')).join('');
}
