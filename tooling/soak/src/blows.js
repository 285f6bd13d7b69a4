import { setTimeout as delay } from 'node:timers/promises';

const blows = {
  'daemon killed': (daemon) => daemon.crash(),
  'daemon killed, and its successor': (daemon, random) => daemon.crashTwice(random.int(0, 500)),
  'daemon restarted': (daemon) => daemon.restart(),
  'keeper killed': (daemon) => daemon.crashKeeper(),
};

/** Deals each kind of blow and then `more`, in a random order and at random moments. Each waits for the last to heal. */
export async function dealBlows(world, random, more) {
  const names = [...Object.keys(blows), ...Array(more).fill('daemon killed')];
  for (const name of random.shuffle(names)) {
    await delay(random.int(0, 1000));
    world.count(name);
    for (const activity of world.activities) world.count(`blows during ${activity.what}`);
    world.blows.push(`  ${process.uptime().toFixed(3)} ${name}`);
    await blows[name](world.daemon, random);
  }
}
