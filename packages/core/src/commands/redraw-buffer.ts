/** How far back a redraw can reach into settled text, in UTF-16 units. It is many screenfuls. */
export const MAX_REDRAW_LENGTH = 65_536;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** The end of a settled text, kept apart for as long as a redraw can take it back. */
export class RedrawBuffer {
  #pieces: string[] = [];
  #length = 0;

  get text(): string {
    if (this.#pieces.length > 1) this.#pieces = [this.#pieces.join('')];
    return this.#pieces[0] ?? '';
  }

  /** Returns the earlier text that no redraw can reach any more. What stays is longer than the reach. */
  append(text: string): string {
    if (text === '') return '';
    this.#pieces.push(text);
    this.#length += text.length;
    if (this.#length < 2 * MAX_REDRAW_LENGTH) return '';
    // Whole pieces go where that is enough, so that a flood is not copied once more.
    let [final, count] = ['', 0];
    for (const piece of this.#pieces) {
      const spare = this.#length - final.length - MAX_REDRAW_LENGTH - 1;
      if (piece.length > spare) {
        if (spare < MAX_REDRAW_LENGTH / 2) break;
        const cut = spare - ((piece.codePointAt(spare - 1) ?? 0) > 0xffff ? 1 : 0);
        final += piece.slice(0, cut);
        this.#pieces[count] = piece.slice(cut);
        break;
      }
      final += piece;
      count++;
    }
    this.#pieces.splice(0, count);
    this.#length -= final.length;
    return final;
  }

  /** Removes the last `bytes` of UTF-8, or all that it has if that is less. Returns them. */
  takeBack(bytes: number): string {
    let taken = '';
    for (let left = bytes; left > 0 && this.#length > taken.length;) {
      const piece = this.#pieces.pop() ?? '';
      // No character has more UTF-16 units than bytes. The one more keeps a pair at the edge whole.
      const encoded = encoder.encode(piece.slice(-left - 1));
      const end = decoder.decode(encoded.subarray(-left));
      if (end.length < piece.length) this.#pieces.push(piece.slice(0, -end.length));
      taken = end + taken;
      left -= encoded.length;
    }
    this.#length -= taken.length;
    return taken;
  }

  /** Empties it, and returns what it had. */
  take(): string {
    const { text } = this;
    this.#pieces = [];
    this.#length = 0;
    return text;
  }
}
