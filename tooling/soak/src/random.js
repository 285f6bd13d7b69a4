import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export class Random {
  #generator;

  constructor(seed) {
    this.#generator = mersenne(seed);
  }

  /** Both ends are included. */
  int(lowest, highest) {
    return uniformInt(this.#generator, lowest, highest);
  }

  oneIn(count) {
    return this.int(1, count) === 1;
  }

  pick(items) {
    return items[this.int(0, items.length - 1)];
  }

  shuffle(items) {
    const left = [...items];
    return items.map(() => left.splice(this.int(0, left.length - 1), 1)[0]);
  }

  word() {
    return `w${this.int(0, 2 ** 40).toString(36)}`;
  }

  size() {
    return { cols: this.int(20, 200), rows: this.int(5, 60) };
  }

  /** A generator for something that runs alongside. */
  fork() {
    return new Random(this.int(0, 2 ** 31 - 1));
  }
}
