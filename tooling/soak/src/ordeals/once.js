import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

/** Has each command sign a file as it begins, which tells how often it has really run. */
export class Register {
  #stage;
  #file;
  #signed = [];
  #count = 0;

  constructor(stage) {
    this.#stage = stage;
    this.#file = stage.world.write(`register-${stage.random.word()}`, '');
  }

  /**
   * Gives what `execute(text)` gives. A command may be refused for having been lost with a daemon, and is then sent
   * again under another signature: `check` fails if the refused one ran after all.
   */
  async run(command, execute) {
    for (;;) {
      const signature = String(++this.#count);
      try {
        const result = await execute(`echo ${signature} >> ${this.#file}; ${command}`);
        // One that was stopped may not have got as far as signing.
        this.#signed.push({ signature, times: result.status === 'exited' ? [1] : [0, 1] });
        return result;
      } catch (error) {
        if (error.code !== 'TERMINAL_DISCONNECTED') throw error;
        assert.match(error.message, /no record of the command|has not run/);
        this.#stage.note('command refused unrun', `${signature} ${error.message}`);
        this.#signed.push({ signature, times: [0] });
      }
    }
  }

  check() {
    expectSignatures(readFileSync(this.#file, 'utf8').split('\n'), this.#signed);
  }
}

export function expectSignatures(found, expected) {
  for (const { signature, times } of expected) {
    const count = found.filter((line) => line === signature).length;
    assert.ok(
      times.includes(count),
      `Command ${signature} ran ${count} times, and not ${times.join(' or ')}.`,
    );
  }
}
