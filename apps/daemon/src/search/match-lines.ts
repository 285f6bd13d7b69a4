/** A matching line: its number from 1, and its bytes without the line break, all counted within its text. */
export interface LineMatch {
  line: number;
  start: number;
  end: number;
  /** How far into the line the match begins. */
  at: number;
}

export interface MatchSettings {
  source: string;
  flags: string;
}

/** Texts of UTF-8, laid end to end. */
export interface MatchJob {
  bytes: Uint8Array<ArrayBuffer>;
  lengths: number[];
  /** The most lines to give for each text. */
  max: number;
}

/** The main function of a matcher's thread. It is sent there as source, so it may use nothing outside itself. */
export function matchLines(): void {
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads') as {
    parentPort: {
      on(name: 'message', use: (job: MatchJob) => void): void;
      postMessage(value: unknown): void;
    };
    workerData: MatchSettings;
  };
  const pattern = new RegExp(workerData.source, workerData.flags);
  // Most texts have no match, and one search of the whole shows that far sooner than one of each line. That is left out for
  // a pattern that can look or reach past a line's end, which might give another answer or take much longer.
  const staysOnLine = !/\[\^|\(\?<?[=!]|\\[^\WdwSbB]/.test(workerData.source);
  const anywhere = new RegExp(staysOnLine ? workerData.source : '', `${workerData.flags}m`);

  const search = (text: string, max: number): LineMatch[] => {
    const matches: LineMatch[] = [];
    if (!anywhere.test(text)) return matches;
    let [countedCharacters, countedBytes] = [0, 0];
    for (let from = 0, line = 1; from < text.length && matches.length < max; line++) {
      const lineBreak = text.indexOf('\n', from);
      const to = lineBreak < 0 ? text.length : lineBreak;
      const index = text.slice(from, to).search(pattern);
      if (index >= 0) {
        const start = countedBytes + Buffer.byteLength(text.slice(countedCharacters, from));
        [countedCharacters, countedBytes] = [to, start + Buffer.byteLength(text.slice(from, to))];
        matches.push({
          line,
          start,
          end: countedBytes,
          at: Buffer.byteLength(text.slice(from, from + index)),
        });
      }
      from = to + 1;
    }
    return matches;
  };

  parentPort.on('message', ({ bytes, lengths, max }) => {
    const all = Buffer.from(bytes.buffer);
    let at = 0;
    parentPort.postMessage(lengths.map((length) => search(all.toString('utf8', at, (at += length)), max)));
  });
}
