/** Room for a prompt with its colours, and the line above it. */
const TAIL_BYTES = 2048;
const PRIVATE_MODE = Buffer.from('[?');
/** Longer than any change of modes that programs send. */
const MODE_BYTES = 48;

/** Each finds the last change of its mode. */
const CURSOR_SHOWN = /^.*\x1b\[\?(?:\d+;){0,8}25(?:;\d+){0,8}([hl])/s;
const ALTERNATE_SCREEN = /^.*\x1b\[\?(?:\d+;){0,8}(?:47|1047|1049)(?:;\d+){0,8}([hl])/s;
/** Up, down, to a position, and back to a saved one. */
const ROW_MOVE = /\x1b(?:\[[\d;]*[ABEFHdf]|\[u|[8M])/;
const LINE_RESTART = /\r|\x1b\[[01]?G/;
const ESCAPES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]P_][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])|[\x00-\x1f\x7f]/g;

export interface SavedCursorLine {
  /** Bytes, as Latin-1. */
  tail: string;
  alternate: boolean;
  hidden: boolean;
}

export interface CursorPlace {
  /** What has been printed since the cursor came to its row, less what a person has typed there. */
  line: string;
  /** What has come after that: the echo of their typing, or output that began no new line. */
  rest: string;
  /** The line above, if a newline led from it to this one. */
  above: string;
  /** The program has the alternate screen, hides the cursor, or has parked it in what it drew. */
  isDrawn: boolean;
}

/** Follows output just closely enough to tell where it has left the cursor. It costs a flood next to nothing. */
export class CursorLine {
  #tail: Buffer;
  #alternate: boolean;
  #hidden: boolean;
  /** The line as it was before someone typed on it. */
  #typedAfter = '';
  #activeAt = performance.now();

  constructor(saved?: SavedCursorLine) {
    this.#tail = Buffer.from(saved?.tail ?? '', 'latin1');
    this.#alternate = saved?.alternate ?? false;
    this.#hidden = saved?.hidden ?? false;
  }

  /** The time since the last output or input. */
  get quietMs(): number {
    return performance.now() - this.#activeAt;
  }

  get isOnAlternateScreen(): boolean {
    return this.#alternate;
  }

  push(bytes: Uint8Array): void {
    this.#activeAt = performance.now();
    const output = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const kept = output.subarray(-TAIL_BYTES);
    // A change of modes may have been cut in two. To see one twice does no harm.
    this.#followModes(Buffer.concat([this.#tail.subarray(-MODE_BYTES), output.subarray(0, MODE_BYTES)]));
    if (output.length > MODE_BYTES) this.#followModes(output);
    const room = TAIL_BYTES - kept.length;
    this.#tail = Buffer.concat([this.#tail.subarray(Math.max(0, this.#tail.length - room)), kept]);
  }

  noteInput(): void {
    this.#activeAt = performance.now();
    this.#typedAfter = this.read().line;
  }

  read(): CursorPlace {
    const [row, previous] = this.#tail.toString().split('\n').slice(-2).reverse();
    const pieces = (row ?? '').split(ROW_MOVE);
    const whole = shown(pieces.at(-1) ?? '');
    const line = this.#typedAfter.trim() && whole.startsWith(this.#typedAfter) ? this.#typedAfter : whole;
    const hasMoved = pieces.length > 1;
    return {
      line,
      rest: whole.slice(line.length),
      above: hasMoved ? '' : shown((previous ?? '').replace(/\r+$/, '')),
      isDrawn: this.#alternate || this.#hidden || (hasMoved && line.trim() === ''),
    };
  }

  save(): SavedCursorLine {
    return { tail: this.#tail.toString('latin1'), alternate: this.#alternate, hidden: this.#hidden };
  }

  #followModes(output: Buffer): void {
    if (!output.includes(PRIVATE_MODE)) return;
    const text = output.toString('latin1');
    const [cursor, alternate] = [CURSOR_SHOWN.exec(text)?.[1], ALTERNATE_SCREEN.exec(text)?.[1]];
    if (cursor) this.#hidden = cursor === 'l';
    if (alternate) this.#alternate = alternate === 'h';
  }
}

/** The last drawing of a line. Line editors go back to its start and then move right over what is there. */
function shown(row: string): string {
  const drawings = row.split(LINE_RESTART).map((drawing) => drawing.replace(ESCAPES, ''));
  return drawings.findLast((drawing) => drawing !== '') ?? '';
}
