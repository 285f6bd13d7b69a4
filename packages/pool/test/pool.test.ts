import { TerminalSpawnError } from '@termyard/core';
import { deferred } from '@termyard/core/internal';
import { ScriptedAdapter } from '@termyard/testing/scripted-adapter';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { TerminalPool } from '../src/index.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const settle = () => vi.advanceTimersByTimeAsync(0);
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

async function filled(size, recycleAfter = 10, members?) {
  const adapter = new ScriptedAdapter(members);
  const pool = new TerminalPool(size, recycleAfter, adapter);
  await pool.initialize();
  await settle();
  return { adapter, pool };
}

describe('leases', () => {
  test('the pool fills in the background', async () => {
    const adapter = new ScriptedAdapter();
    const gate = deferred();
    adapter.onCreate = () => gate.promise;
    const pool = new TerminalPool(9, 10, adapter);
    await pool.initialize();
    expect(await pool.getHealthStatus()).toEqual({ healthy: true, size: 0, available: 0, recycled: 0 });
    gate.resolve();
    await settle();
    expect(await pool.getHealthStatus()).toEqual({ healthy: true, size: 9, available: 9, recycled: 0 });
  });

  test('waiters are served in order, with no time passing', async () => {
    const { pool } = await filled(1, 3);
    const order = [];
    await Promise.all(
      [0, 1, 2, 3, 4, 5, 6].map(async (index) => {
        const terminal = await pool.acquire();
        order.push(index);
        await pool.release(terminal);
      }),
    );
    expect(order).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('a waiter that times out is told of poolSize, and leaves the line', async () => {
    const { pool } = await filled(1);
    const terminal = await pool.acquire();
    const late = failure(pool.acquire());
    const patient = pool.acquire({ timeoutMs: Infinity });
    await vi.advanceTimersByTimeAsync(30_000);
    expect(await late).toMatchObject({
      code: 'TERMINAL_POOL_TIMEOUT',
      message: expect.stringContaining('poolSize is 1'),
    });
    await pool.release(terminal);
    expect(await patient).toBe(terminal);
  });

  test('a terminal is replaced after recycleAfter leases', async () => {
    const { pool, adapter } = await filled(1, 2);
    const ids = [];
    for (let lease = 0; lease < 5; lease++) {
      const terminal = await pool.acquire();
      ids.push(terminal.id);
      await pool.release(terminal);
    }
    expect(ids).toEqual([0, 0, 1, 1, 2].map((index) => `scripted-${index}`));
    expect(adapter.destroyed).toEqual(adapter.created.slice(0, 2));
    expect(await pool.getHealthStatus()).toMatchObject({ recycled: 2, size: 1 });
  });

  test('a dead terminal is never leased, nor one whose isAlive throws', async () => {
    const { pool, adapter } = await filled(2);
    adapter.created[0].alive = false;
    adapter.created[1].isAlive = () => expect.unreachable();
    expect(await pool.getHealthStatus()).toMatchObject({ healthy: false, available: 0 });
    expect((await pool.acquire()).id).toBe('scripted-2');
  });

  test('maintenance replaces dead spares and leaves leased terminals to their holders', async () => {
    const { pool, adapter } = await filled(2);
    const leased = await pool.acquire();
    for (const terminal of adapter.created) terminal.alive = false;
    await pool.performMaintenance();
    await settle();
    expect(adapter.destroyed).not.toContain(leased);
    expect(await pool.getHealthStatus()).toMatchObject({ healthy: true, size: 2, available: 1 });
  });

  test('release waits for the terminal to let go, but not for its reset', async () => {
    const [released, reset] = [deferred(), deferred()];
    const { pool } = await filled(1, 10, () => ({
      release: () => released.promise,
      reset: () => reset.promise,
    }));
    const terminal = await pool.acquire();
    const events = [];
    void pool.release(terminal).then(() => events.push('released'));
    void pool.acquire().then(() => events.push('acquired'));
    for (const [step, expected] of [
      [released, []],
      [reset, ['released']],
    ]) {
      await settle();
      expect(events).toEqual(expected);
      step.resolve();
    }
    await settle();
    expect(events).toEqual(['released', 'acquired']);
  });

  test.each(['release', 'reset'])('a terminal whose %s fails is replaced', async (member) => {
    const { pool } = await filled(1, 10, () => ({ [member]: () => Promise.reject(new Error('stuck')) }));
    await pool.release(await pool.acquire());
    expect((await pool.acquire()).id).toBe('scripted-1');
  });

  test('however calls interleave, maxSize holds, no terminal has two holders, and none is left', async () => {
    const lease = fc.constantFrom('return', 'discard', 'kill');
    const property = fc.asyncProperty(
      fc.scheduler(),
      fc.integer({ min: 1, max: 6 }),
      fc.array(lease, { minLength: 1, maxLength: 25 }),
      async (scheduler, size, leases) => {
        const pause = () => scheduler.schedule(Promise.resolve());
        const adapter = new ScriptedAdapter(() => ({ release: pause, reset: pause }));
        adapter.onCreate = adapter.onDestroy = pause;
        const pool = new TerminalPool(size, 3, adapter);
        const held = new Set();
        const callers = leases.map(async (ending) => {
          await pause();
          const terminal = await pool.acquire();
          expect([terminal.alive, held.has(terminal)]).toEqual([true, false]);
          held.add(terminal);
          await pause();
          held.delete(terminal);
          if (ending === 'kill') terminal.alive = false;
          await pool.release(terminal, { discard: ending === 'discard' });
        });
        await scheduler.waitFor(Promise.all(callers).then(() => pool.shutdown()));
        expect(adapter.peak).toBeLessThanOrEqual(size);
        expect(adapter.destroyed.map(({ id }) => id).sort()).toEqual(
          adapter.created.map(({ id }) => id).sort(),
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('an adapter that fails', () => {
  test('each caller hears why, nothing retries in a loop, and the pool recovers', async () => {
    const adapter = new ScriptedAdapter();
    adapter.onCreate = () => Promise.reject(new Error('no PTY left'));
    const warn = vi.fn();
    const pool = new TerminalPool(2, 10, adapter, { warn });
    await pool.initialize();
    for (const error of await Promise.all([1, 2, 3, 4, 5].map(() => failure(pool.acquire())))) {
      expect(error).toBeInstanceOf(TerminalSpawnError);
      expect(error.message).toContain('no PTY left');
    }
    await vi.advanceTimersByTimeAsync(60_000);
    expect(adapter.calls).toHaveLength(5);
    expect(warn).toHaveBeenCalledOnce();
    expect(await pool.getHealthStatus()).toMatchObject({ healthy: false });

    adapter.onCreate = () => {};
    await pool.performMaintenance();
    await settle();
    expect(await pool.getHealthStatus()).toMatchObject({ healthy: true, available: 2 });
  });

  test('a caller whom a reset is about to serve causes no retries', async () => {
    const reset = deferred();
    const adapter = new ScriptedAdapter(() => ({ reset: () => reset.promise }));
    adapter.onCreate = () => {
      if (adapter.calls.length > 1 && adapter.calls.length < 100) throw new Error('only one');
    };
    const pool = new TerminalPool(2, 10, adapter);
    const terminal = await pool.acquire();
    await pool.release(terminal);
    const next = pool.acquire();
    await settle();
    reset.resolve();
    expect(await next).toBe(terminal);
    expect(adapter.calls.length).toBeLessThan(5);
  });

  test('one failure among several starts reaches no caller', async () => {
    const adapter = new ScriptedAdapter();
    adapter.onCreate = vi.fn().mockRejectedValueOnce(new Error('once'));
    expect((await new TerminalPool(3, 10, adapter).acquire()).isAlive()).toBe(true);
  });

  test('terminals that are dead on arrival are a spawn error', async () => {
    const adapter = new ScriptedAdapter(() => ({ alive: false }));
    await expect(new TerminalPool(1, 10, adapter).acquire()).rejects.toThrow(TerminalSpawnError);
    expect(adapter.destroyed).toHaveLength(1);
  });

  test('a failed destroy frees the slot', async () => {
    const { pool, adapter } = await filled(1, 1);
    adapter.onDestroy = () => Promise.reject(new Error('gone already'));
    await pool.release(await pool.acquire());
    expect((await pool.acquire()).id).toBe('scripted-1');
  });
});

describe('shutdown', () => {
  test('turns waiters away and destroys leased terminals', async () => {
    const { pool, adapter } = await filled(1);
    const terminal = await pool.acquire();
    const waiter = failure(pool.acquire());
    await Promise.all([pool.shutdown(), pool.shutdown()]);
    await pool.release(terminal);
    expect(adapter.destroyed).toEqual([terminal]);
    for (const error of [waiter, failure(pool.acquire()), failure(pool.initialize())]) {
      expect(await error).toMatchObject({ code: 'TERMINAL_CLOSED' });
    }
    expect(vi.getTimerCount()).toBe(0);
  });

  test('does not hang on a slow start, and destroys that terminal when it comes', async () => {
    const adapter = new ScriptedAdapter();
    const gate = deferred();
    adapter.onCreate = () => gate.promise;
    const pool = new TerminalPool(1, 10, adapter);
    await pool.initialize();
    await Promise.all([pool.shutdown(), vi.advanceTimersByTimeAsync(3000)]);
    gate.resolve();
    await settle();
    expect(adapter.destroyed).toHaveLength(1);
  });
});

describe('bad input', () => {
  test.each([
    [0, 1, 'poolSize'],
    [1.5, 1, 'poolSize'],
    [1001, 1, 'poolSize'],
    ['2', 1, 'not "2"'],
    [1, 0, 'recycleAfter'],
    [1, NaN, 'recycleAfter'],
  ])('maxSize %j with recycleAfter %j', (size, recycleAfter, named) => {
    expect(() => new TerminalPool(size, recycleAfter, new ScriptedAdapter())).toThrow(named);
  });

  test('a second release is refused, so that the terminal cannot get two holders', async () => {
    const { pool } = await filled(1);
    const terminal = await pool.acquire();
    await pool.release(terminal);
    await expect(pool.release(terminal)).rejects.toMatchObject({ code: 'TERMINAL_INVALID_ARGUMENT' });
  });
});
