import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { describeProcess } from '@termyard/testing/proc';
import { until } from '@termyard/testing/sandbox';
import { checkResult } from '../script.js';
import { Register } from './once.js';

/** An agent's command asks for a password, and a person takes over to give it. The shell stays the one that it was. */
export async function question(stage) {
  const { id, random, world } = stage;
  const [agent, person] = [await stage.connect('agent'), await stage.connect('person', { kind: 'person' })];
  const { session } = await agent.create(id, {
    mode: 'agent',
    program: random.pick(world.shells),
    lease: true,
  });
  const register = new Register(stage);
  const run = (command, options) => register.run(command, (text) => agent.run(id, text, options));
  const kept = random.word();
  await run(`kept=${kept}; sleep 1000 & job=$!`);
  const job = Number((await run('echo $job')).output);

  do {
    // It is never part of a command, so wherever it turns up, the daemon has stored typing.
    const secret = `${random.word()}${random.word()}`;
    const ask = `stty -echo; printf 'Password: '; read -r word; stty echo; echo "\${#word}"; (exit 5)`;
    const result = await register.run(ask, async (command) => {
      const running = await agent.start(id, command);
      const isAsking = async () => (await person.get(id)).asks === 'secret';
      await stage.during('a question', async () => {
        await Promise.race([until('the question', isAsking), running.result]);
        await delay(random.int(0, 400));
        await until('the question, again', isAsking);
      });
      await stage.during('a takeover', async () => {
        await person.take(id);
        await delay(random.int(0, 400));
        const { holder, displaced } = await agent.get(id);
        assert.deepEqual([holder.id, displaced.map((other) => other.id)], [person.id, [agent.id]]);
        await answer(person, id, secret, running);
        assert.equal((await person.release(id)).holder.id, agent.id);
      });
      return running.result;
    });
    checkResult(result, { output: `Password: ${secret.length}\n`, exitCode: 5 });
    world.expectNotStored(secret);
    stage.note('question answered');
    checkResult(await run('echo "$$ $kept"'), { output: `${session.pid} ${kept}\n` });
    assert.equal(describeProcess(job)?.parent, session.pid, 'A job has not survived.');
    checkResult(await run('sleep 1000', { timeoutMs: random.int(100, 500) }), { status: 'timed-out' });
  } while (stage.isRough());
  register.check();
}

/** An answer whose request was lost may or may not have been typed, so as a person would, it looks before it retypes. */
async function answer(person, id, secret, running) {
  for (;;) {
    const error = await person.send(id, `${secret}\r`).catch((refusal) => refusal);
    if (!error) return;
    if (error.code !== 'TERMINAL_DISCONNECTED') throw error;
    await person.get(id);
    if (await Promise.race([running.result, delay(3000)])) return;
  }
}
