import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';

const COMMANDS_A_SEGMENT = 15_000;

/** Stores `job 1` to `job COUNT`, which ran ten seconds apart until an hour ago. Every thousandth failed. */
export function storeHistory({ env }, count) {
  const folder = path.join(env.TERMYARD_HOME, 'terminal_history');
  mkdirSync(folder, { recursive: true });
  for (let first = 1; first <= count; first += COMMANDS_A_SEGMENT) {
    const lines = ['{"termyard":"history","version":1}'];
    let outputs = '';
    for (let number = first; number < first + COMMANDS_A_SEGMENT && number <= count; number++) {
      const text = `result ${number}.\n`;
      const startedAt = Date.now() - 3_600_000 - (count - number) * 10_000;
      const output = { at: outputs.length, bytes: text.length, crc32: crc32(text) };
      const where = {
        sessionId: `app::agent-${number % 6}`,
        by: 'claude-code',
        typed: false,
        cwd: '/srv/app',
      };
      const end = { status: 'exited', exitCode: number % 1000 === 0 ? 2 : 0, endedAt: startedAt + 1200 };
      lines.push(
        JSON.stringify({
          id: `old-${number}`,
          text: `job ${number}`,
          startedAt,
          ...where,
          ...end,
          outputBytes: text.length,
          output,
        }),
      );
      outputs += text;
    }
    writeFileSync(path.join(folder, `${first}.jsonl`), `${lines.join('\n')}\n`);
    writeFileSync(path.join(folder, `${first}.out`), outputs);
  }
}
