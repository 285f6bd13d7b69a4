/** How long `work` takes, in milliseconds. `check` gets its result, off the clock. */
export async function time(work, check) {
  const start = performance.now();
  const result = await work();
  const elapsed = performance.now() - start;
  check?.(result);
  return elapsed;
}

export async function repeat(count, sample) {
  const samples = [];
  for (let index = 0; index < count; index++) samples.push(await sample(index));
  return samples;
}

/**
 * Gives each contender a turn in each round, starting one further on each time, so that a change in the machine's
 * mood falls on all alike. A turn gives one sample or several. A contender that is not a function is left out.
 */
export async function interleave(contenders, { rounds, warmUps = 1 }) {
  const present = Object.entries(contenders).filter(([, turn]) => typeof turn === 'function');
  const samples = Object.fromEntries(present.map(([name]) => [name, []]));
  for (let round = 0; round < warmUps + rounds; round++) {
    const first = round % present.length;
    for (const [name, turn] of [...present.slice(first), ...present.slice(0, first)]) {
      const taken = await turn();
      if (round >= warmUps) samples[name].push(...[taken].flat());
    }
  }
  return samples;
}
