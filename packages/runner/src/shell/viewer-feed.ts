/** A prompt, or the echo of a line of ours, is far smaller. Past this it is a background job's output. */
const MAX_HELD_CHARACTERS = 64 * 1024;
const MAX_SHOWN_COMMAND_CHARACTERS = 64 * 1024;
/** Every line of ours has this in it. */
const PLUMBING = '__ty';
const MODE_SEQUENCES = /\x1b\[\?[\d;]*[hl]|\x1b[=>]|\x1b\[>4;\d*m|\x1b\[[=<>][\d;]*u/g;

/**
 * What becomes of the prompt on the screen when hidden output ends: it stays, it is drawn again after a `^C` on a
 * new line, or the new prompt takes its place.
 */
type Afterwards = 'keep' | 'repeat' | 'replace';

export interface SavedViewerFeed {
  hidden?: Afterwards | undefined;
  echo?: string | undefined;
  drawing?: string | undefined;
  prompt: string;
}

/**
 * Makes of a shell's output what a person should see: the prompt, the command as written and its output.
 * Held bytes are kept as latin1 text, which gives them back unchanged.
 */
export class ViewerFeed {
  readonly #emit: (bytes: Uint8Array) => void;
  #hidden: Afterwards | undefined;
  /** Output that may hold the echo of a line of ours. */
  #echo: string | undefined;
  /** The prompt that is being printed, and the last whole one. */
  #drawing: string | undefined;
  #prompt: string;

  constructor(emit: (bytes: Uint8Array) => void, saved?: SavedViewerFeed) {
    this.#emit = emit;
    this.#hidden = saved?.hidden;
    this.#echo = saved?.echo;
    this.#drawing = saved?.drawing;
    this.#prompt = saved?.prompt ?? '';
  }

  save(): SavedViewerFeed {
    return { hidden: this.#hidden, echo: this.#echo, drawing: this.#drawing, prompt: this.#prompt };
  }

  get prompt(): Uint8Array {
    return Buffer.from(this.#prompt, 'latin1');
  }

  /** What matches `urgent` is passed on at once, and is not kept as part of a prompt. */
  data(bytes: Buffer, urgent?: RegExp): void {
    const found = urgent?.exec(bytes.toString('latin1'));
    if (found) {
      this.data(bytes.subarray(0, found.index));
      this.#show(found[0]);
      return this.data(bytes.subarray(found.index + found[0].length), urgent);
    }
    if (bytes.length === 0) return;
    if (this.#drawing !== undefined && this.#drawing.length < MAX_HELD_CHARACTERS) {
      this.#drawing += bytes.toString('latin1');
    }
    if (this.#hidden) return;
    if (this.#echo === undefined) return this.#emit(bytes);
    this.#echo += bytes.toString('latin1');
    if (this.#echo.length > MAX_HELD_CHARACTERS) this.expectEcho();
  }

  /** Holds output back until `endEcho`. */
  expectEcho(): void {
    this.endEcho();
    this.#echo = '';
  }

  /** Shows what was held, less our own lines. `command` takes their place. */
  endEcho(command?: string, isEchoed = false): void {
    const lines = this.#echo?.split(/(?<=\n)/) ?? [];
    this.#echo = undefined;
    if (this.#hidden) return;
    const ours = lines.map((line) => line.includes(PLUMBING));
    // A line editor can wrap or colour the line so that the word is broken up.
    if (isEchoed && !ours.includes(true)) ours[0] = true;
    const kept = lines.map((line, index) =>
      ours[index] ? (line.match(MODE_SEQUENCES) ?? []).join('') : line,
    );
    if (command !== undefined) kept.splice(ours.indexOf(true) + 1, 0, asTyped(command));
    this.#show(kept.join(''));
  }

  /** Shows nothing until the next prompt has been drawn. */
  hide(afterwards: Afterwards): void {
    this.endEcho();
    this.#hidden = afterwards;
  }

  promptStarts(): void {
    this.#drawing = '';
  }

  promptEnds(): void {
    const [old, drawn = old, afterwards] = [this.#prompt, this.#drawing, this.#hidden];
    this.#drawing = this.#hidden = undefined;
    if (afterwards === 'repeat') return this.#show(`^C\r\n${old}`);
    if (afterwards === undefined) this.#prompt = drawn;
    const rows = afterwards === 'replace' && drawn !== old ? rowsDescended(old) : undefined;
    if (rows === undefined) return;
    this.#prompt = drawn;
    this.#show(`\r${rows > 0 ? `\x1b[${rows}A` : ''}\x1b[J${drawn}`);
  }

  #show(text: string): void {
    if (text !== '') this.#emit(Buffer.from(text, 'latin1'));
  }
}

/**
 * How far below its start a prompt leaves the cursor, or undefined if its text does not tell. Wrapped lines are not
 * counted, so going back up by this never reaches earlier output.
 */
function rowsDescended(prompt: string): number | undefined {
  if (/\x1b(8|\[[\d;]*[HfdurST])/.test(prompt)) return undefined;
  let rows = 0;
  for (const [found, count, direction] of prompt.matchAll(/\n|\x1bM|\x1b\[(\d*)([ABEF])/g)) {
    const isDown = found === '\n' || direction === 'B' || direction === 'E';
    rows += (isDown ? 1 : -1) * (Number(count) || 1);
  }
  return rows >= 0 ? rows : undefined;
}

/** A command is text, so its control characters are shown as a terminal echoes them. */
function asTyped(command: string): string {
  const cut = command.length > MAX_SHOWN_COMMAND_CHARACTERS ? '…' : '';
  const text = command
    .slice(0, MAX_SHOWN_COMMAND_CHARACTERS)
    .replace(/[\0-\b\v-\x1f\x7f]/g, (character) => `^${String.fromCharCode(character.charCodeAt(0) ^ 0x40)}`)
    .replace(/[\x80-\x9f]/g, '\ufffd')
    .replaceAll('\n', '\r\n');
  return Buffer.from(`${text}${cut}\r\n`).toString('latin1');
}
