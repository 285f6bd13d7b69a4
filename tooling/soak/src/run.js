// The soak itself. main.js starts it, with the plan as its argument.
import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { TerminalError } from '@termyard/manager';
import { until } from '@termyard/testing/sandbox';
import pTimeout from 'p-timeout';
import { dealBlows } from './blows.js';
import { expectNothingLeft, expectSameUse, measureBaseline } from './leaks.js';
import { ordeals } from './ordeals/index.js';
import { Random } from './random.js';
import { Stage } from './stage.js';
import { stories } from './stories/index.js';
import { World } from './world.js';

const LANES = 4;
const STORIES_PER_LANE = 5;
const MORE_BLOWS = 3;
/** A story takes seconds, so one that passes this has hung, however busy the machine is. */
const STORY_LIMIT_MS = 180_000;
const FAULTS = /Internal error|Warning:|could not be carried on|empty screen/;

const { seed, rounds, names, onlyBlows, canMount } = JSON.parse(process.argv[2]);
const random = new Random(seed);
const world = new World(canMount);
let failures = 0;

function fail(where, error) {
  failures++;
  console.error(`\nFAILED: ${where}\n${error.stack}\n`);
}

async function play(name, stage, story = stories[name]) {
  try {
    await pTimeout(story(stage), { milliseconds: STORY_LIMIT_MS, message: 'The story hangs.' });
    world.count(`story: ${name}`);
  } catch (error) {
    if (error instanceof TerminalError && stage.daemon.killed) world.count(`typed error: ${error.code}`);
    else fail(`${name} in ${stage.id}\n${stage.account()}`, error);
  } finally {
    await stage.clear();
  }
}

/** The ordeals run side by side, and none may come to any harm. */
async function playRoughRound(round) {
  let isRough = true;
  const playing = Object.entries(ordeals).map(([name, ordeal]) => {
    const stage = new Stage(world, `soak::rough-${round}-${name}`, random.fork(), () => isRough);
    return play(`${name}, under blows`, stage, ordeal);
  });
  await until('the ordeals to get going', () => world.activities.size > 1 || failures > 0);
  await dealBlows(world, random.fork(), MORE_BLOWS).finally(() => (isRough = false));
  await Promise.all(playing);
  world.blows = [];
  await expectNothingLeft(world);
}

/** Plays stories in several lanes at once. Each story has its own generator, so timing changes no choice. */
async function playRound(round, signal) {
  const deck = random.shuffle(names);
  let begun = 0;
  const lanes = Array.from({ length: LANES }, async (_, lane) => {
    const generators = Array.from({ length: STORIES_PER_LANE }, () => random.fork());
    for (const [index, generator] of generators.entries()) {
      if (world.daemon.killed) return;
      begun++;
      const name = deck[(lane * STORIES_PER_LANE + index) % deck.length];
      await play(name, new Stage(world, `soak::r${round}-${lane}-${index}`, generator));
    }
  });
  if (signal) {
    const [after, pauseMs] = [random.int(LANES, LANES * 3), random.int(0, 300)];
    await until('the stories to get going', () => begun >= after, STORY_LIMIT_MS * STORIES_PER_LANE);
    await delay(pauseMs);
    await world.daemon.stop(signal);
    world.count(`daemon ended by ${signal}`);
  }
  await Promise.all(lanes);
}

/** The daemon ends in mid-round, and the next one must bring back a session that was saved before. */
async function playFatalRound(round, signal) {
  const stage = new Stage(world, `soak::saved-${round}`, random.fork());
  const before = await stage.connect('keeper');
  await before.create(stage.id, { mode: 'agent' });
  const command = `cd other && echo "kept-$((${round} * 1000))"`;
  await before.run(stage.id, command);
  await until('the session to be saved', () => world.disk.hasSaved(`kept-${round * 1000}`));

  await playRound(round, signal);
  await expectNothingLeft(world);
  await world.startDaemon();

  const after = await stage.connect('keeper');
  const saved = (await after.listSaved()).find(({ id }) => id === stage.id);
  assert.deepEqual([saved?.cwd, saved?.lastCommand], [`${world.home}/other`, command]);
  const { restored, session } = await after.create(stage.id, { mode: 'agent' });
  assert.deepEqual([restored, session.cwd], [true, `${world.home}/other`]);
  assert.match((await after.screen(stage.id)).text, new RegExp(`^kept-${round * 1000}$`, 'm'));
  await stage.clear();
  await world.stopAllSessions();
}

async function playFullRound(round) {
  if (!world.disk.fill()) return playRound(round);
  await playRound(round);
  await until('a warning that the disk is full', () => world.daemon.child.log.includes('ENOSPC'));
  world.count('rounds on a full disk');
}

async function soak() {
  await world.startDaemon();
  // The daemon is killed in the first third. One daemon then lasts to the end, so that small leaks add up.
  const lastFatal = Math.floor(rounds / 3);
  let first, last;
  for (let round = 1; round <= rounds && failures === 0; round++) {
    if (round <= lastFatal) await playRoughRound(round);
    if (round <= lastFatal) await playFatalRound(round, round % 3 === 2 ? 'SIGTERM' : 'SIGKILL');
    else await (round % 4 === 2 ? playFullRound(round) : playRound(round));
    await expectNothingLeft(world);
    world.disk.empty();
    assert.doesNotMatch(world.log, FAULTS);
    // The first round of a process loads and compiles code, which stays.
    if (round === lastFatal + 1) first = await measureBaseline(world);
    else if (first && (round % 10 === 0 || round === rounds)) last = await expectSameUse(world, first);
    console.log(`round ${round} of ${rounds}, at ${process.uptime().toFixed(0)} s`);
  }
  return { first, last };
}

async function soakInBlows() {
  await world.startDaemon();
  for (let round = 1; round <= rounds && failures === 0; round++) {
    await playRoughRound(round);
    world.disk.empty();
    assert.doesNotMatch(world.log, FAULTS);
    console.log(`round ${round} of ${rounds}, at ${process.uptime().toFixed(0)} s`);
  }
  return {};
}

console.log(`Soak with seed ${seed}`);
if (!canMount) console.log('Skipped: the full state folder. It needs unshare and mount, which fail here.');
try {
  const { first, last } = await (onlyBlows ? soakInBlows() : soak());
  for (const [what, count] of [...world.counts].sort()) console.log(`${String(count).padStart(7)}  ${what}`);
  const describe = (use) => `${use.descriptors.length} descriptors and ${(use.bytes / 1e6).toFixed(1)} MB`;
  for (const who of Object.keys(last ?? {}))
    console.log(`The ${who} began with ${describe(first[who])}, and ended with ${describe(last[who])}.`);
} catch (error) {
  fail('between rounds', error);
}
await world.daemon?.stop();
const again = `pnpm soak --seed ${seed} --rounds ${rounds} ${onlyBlows ? '--blows' : names.join(' ')}`;
console.log(failures === 0 ? 'The soak passed.' : `The soak failed. To make the same choices: ${again}`);
process.exit(failures === 0 ? 0 : 1);
