import type { IMarker } from '@xterm/headless';

// The parts of xterm.js 6.0.0 that its API does not offer: parsing without a timer, and the state that a
// faithful snapshot needs. This is why the version is pinned, and the reattach tests cover every field.

/** Colours and flags, packed as xterm.js packs them. */
export interface Attributes {
  fg: number;
  bg: number;
}

export interface ExtendedAttributes {
  /** The underline's style and colour. */
  _ext: number;
  urlId: number;
}

export interface Row {
  /** Three numbers for each cell: content, `fg` and `bg`. */
  _data: Uint32Array;
  _extendedAttrs: Record<number, ExtendedAttributes | undefined>;
  isWrapped: boolean;
  length: number;
  getWidth(column: number): number;
  getTrimmedLength(): number;
  clone(): Row;
  copyFrom(row: Row): void;
  /** The last argument has it copy from the end. */
  copyCellsFrom(row: Row, from: number, to: number, count: number, backwards: boolean): void;
  /** Tells whether `cleanupMemory` is now worth calling. */
  resize(cols: number, fill: Attributes): boolean;
  cleanupMemory(): void;
  getString(column: number): string;
  translateToString(trimRight: boolean, start?: number, end?: number): string;
}

/** What each ASCII character is drawn as; `undefined` is ASCII itself. */
export type Charset = Record<string, string | undefined> | undefined;

export interface Grid {
  lines: {
    length: number;
    maxLength: number;
    isFull: boolean;
    get(index: number): Row;
    set(index: number, row: Row): void;
    push(row: Row): void;
  };
  getBlankLine(): Row;
  getNullCell(): Attributes;
  resize(cols: number, rows: number): void;
  /** The width that it takes its rows to have. */
  _cols: number;
  /** The API's own works only while this grid is the one that shows. */
  addMarker(line: number): IMarker;
  /** How many of `lines` are scrollback. */
  ybase: number;
  /** The first line in view. */
  ydisp: number;
  /** Equal to the width while a wrap is pending. */
  x: number;
  y: number;
  scrollTop: number;
  scrollBottom: number;
  tabs: Record<number, boolean | undefined>;
  savedX: number;
  /** Counts from the top of the scrollback. */
  savedY: number;
  savedCurAttrData: Attributes;
  savedCharset: Charset;
}

export interface Link {
  id?: string;
  uri: string;
}

/** Cells refer to hyperlinks by number. */
export interface LinkService {
  registerLink(link: Link): number;
  addLineToLink(): void;
  getLinkData(number: number): Link | undefined;
}

/** Collects the body of an OSC or a DCS. */
export interface StringParser {
  put(data: Uint32Array, start: number, end: number): void;
  reset(): void;
}

export interface Core {
  optionsService: { rawOptions: { scrollback: number } };
  buffers: { active: Grid; normal: Grid; alt: Grid };
  coreService: {
    isCursorHidden: boolean;
    decPrivateModes: { cursorStyle?: 'block' | 'underline' | 'bar'; cursorBlink?: boolean };
  };
  coreMouseService: { activeEncoding: 'DEFAULT' | 'SGR' | 'SGR_PIXELS' };
  _charsetService: { charset: Charset; glevel: number; _charsets: Charset[] };
  _oscLinkService: LinkService;
  _inputHandler: {
    parse(data: Uint8Array | string): void;
    print(codePoints: Uint32Array, start: number, end: number): void;
    _curAttrData: Attributes & { extended: ExtendedAttributes };
    _parser: {
      /** Not 0 when the last thing parsed was a character, which can be repeated or combined with. */
      precedingJoinState: number;
      /** 0 outside any sequence. */
      currentState: number;
      _oscParser: StringParser & { start(): void };
      _dcsParser: StringParser & { hook(...header: unknown[]): void };
      registerCsiHandler(
        id: { prefix?: string; final: string },
        handler: (params: Params) => boolean,
      ): unknown;
    };
    eraseInDisplay(params: Params, respectProtect: boolean): boolean;
  };
}

export interface Params {
  params: Int32Array;
}

export function coreOf(terminal: object): Core {
  return (terminal as { _core: Core })._core;
}
