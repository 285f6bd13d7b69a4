// What other clients do to a session while a story uses it.
import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';

const leave = (client, random) => (random.oneIn(2) ? client.vanish() : client.close());

/** A watcher comes, perhaps stalls or changes its size, and goes. */
export async function watcher(stage, random) {
  const client = await stage.connect('watcher', { readOnly: random.oneIn(2) });
  const stall = random.pick(['none', 'draws nothing', 'reads nothing']);
  const attachment = await client.attach(stage.id, {
    watch: true,
    crop: random.oneIn(2),
    size: random.size(),
    flowControl: 'manual',
    onData: (_bytes, drawn) => stall === 'none' && drawn(),
  });
  stage.note('watcher attached');
  if (random.oneIn(2)) await attachment.update({ size: random.size() }).catch(unlessEnded);
  if (stall !== 'none') stage.note('watcher stalled', stall);
  if (stall === 'reads nothing') client.socket.pause();
  await delay(random.int(0, 200));
  await leave(client, random);
}

/** A person takes the lease, resizes, perhaps loses the connection and comes back, and lets go. */
export async function takeover(stage, random) {
  const [stranger, person] = await Promise.all([
    stage.connect('stranger'),
    stage.connect('person', { kind: 'person' }),
  ]);
  try {
    await person.take(stage.id);
    stage.note('lease taken');
    const size = random.size();
    await person.attach(stage.id, { size, flowControl: 'automatic', onData: () => undefined });
    const { cols, rows, holder, state } = await person.get(stage.id);
    if (state !== 'exited')
      assert.deepEqual({ cols, rows, holder: holder.id }, { ...size, holder: person.id });
    stage.note('session resized');
    const refusal = await stranger.send(stage.id, 'echo intruder\r').catch((error) => error);
    if (refusal?.code !== 'TERMINAL_DISCONNECTED')
      assert.match(refusal?.code, /^TERMINAL_(LEASE_HELD|CLOSED)$/);
    // Excused further up, if the daemon was killed.
    else if (!stage.isRough) throw refusal;
    await delay(random.int(0, 60));
    if (random.oneIn(3)) {
      await person.vanish();
      await (await stage.connect('person', { kind: 'person', id: person.id })).close();
    } else if (stage.isRough) {
      // A goodbye that dies with the daemon would leave the lease held for 10 s.
      await person.release(stage.id);
    }
  } catch (error) {
    unlessEnded(error);
  } finally {
    await Promise.all([person.close(), stranger.close()]);
  }
}

/** Another mishap may have killed the session's shell. */
function unlessEnded(error) {
  if (!['TERMINAL_CLOSED', 'TERMINAL_NOT_FOUND'].includes(error.code)) throw error;
}
