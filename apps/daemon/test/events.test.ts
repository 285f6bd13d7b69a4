import { randomUUID } from 'node:crypto';
import { parseSessionId } from '@termyard/sessiond-protocol';
import { temporaryDirectory } from '@termyard/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchSession } from '../src/attention/watch-session.js';
import { CommandIndex } from '../src/commands/command-index.js';
import { event } from '../src/event.js';
import { Announcer } from '../src/sessions/announcer.js';
import { Needs } from '../src/sessions/needs.js';
import { Registry } from '../src/sessions/registry.js';
import { Storage } from '../src/storage/storage.js';
import { Viewer } from '../src/viewers/viewer.js';

const clientNamed = (name) => ({ id: name, name, kind: 'agent', peers: new Set(), leases: new Set() });
const next = (emitter) => new Promise((resolve) => emitter.add(resolve));

/** A connection that keeps what it is told. */
function listeningPeer() {
  const told = [];
  const notify = (method, params) => told.push({ method, ...params });
  return { told, notify, isOpen: true, streams: new Map(), closed: event(), drained: event(), send() {} };
}

/** The daemon's sessions, with real shells, in this process. */
function setUp() {
  const home = temporaryDirectory();
  const config = { transcript: false, record: false, protocolLog: false };
  const warn = (message) => expect.unreachable(message);
  const storage = new Storage({ directory: home, config, warn });
  const sessions = new Registry({
    socket: `${home}/unused.sock`,
    maxSessions: 4,
    config,
    commandIndex: new CommandIndex(),
    keep: () => undefined,
    storage: () => storage,
    warn,
  });
  onTestFinished(() => sessions.close().then(() => storage.close()));
  async function start(id) {
    const session = sessions.start({
      name: parseSessionId(id),
      options: { program: 'bash', loadRc: false },
      origin: { cwd: home, env: { HOME: home, PATH: process.env.PATH } },
    });
    sessions.publish(session);
    await session.terminal.shell.ready;
    return session;
  }
  return { sessions, start };
}

/** The names of these events, as they happen. */
function record(session, ...names) {
  const heard = [];
  for (const name of names) session.events[name].add(() => heard.push(name));
  return heard;
}

const run = (session, client, command, more) =>
  session.commands.start(client, {
    sessionId: session.id,
    commandId: randomUUID(),
    stdin: 'terminal',
    command,
    ...more,
  });

const COMMAND_EVENTS = ['commandQueued', 'commandStarted', 'commandEnded'];

test('a command is queued with its whole text, starts, and ends after its output', async () => {
  const session = await setUp().start('a');
  const heard = record(session, ...COMMAND_EVENTS);
  const queued = next(session.events.commandQueued);
  let shown = '';
  session.events.output.add((bytes) => (shown += Buffer.from(bytes).toString()));
  const atEnd = new Promise((resolve) =>
    session.events.commandEnded.add((command) => resolve({ shown, ...command.readResult() })),
  );

  const text = `: ${'x'.repeat(300)}; seq 20000; (exit 3)`;
  run(session, clientNamed('agent'), text);
  expect((await queued).request.command).toBe(text);
  expect(await atEnd).toMatchObject({ exitCode: 3, shown: expect.stringContaining('19999\r\n20000\r\n') });
  expect(heard).toEqual(COMMAND_EVENTS);
});

test('a command that never starts still ends', async () => {
  const session = await setUp().start('a');
  const heard = record(session, ...COMMAND_EVENTS);
  await run(session, clientNamed('agent'), 'true', { cancelled: true }).ended;
  expect(heard).toEqual(['commandQueued', 'commandEnded']);
});

test('a question and its answer are events, and what was typed is in neither', async () => {
  const session = await setUp().start('a');
  const client = clientNamed('agent');
  const input = next(session.events.input);
  const command = run(session, client, 'read -s secret');
  expect((await next(session.events.commandWaiting)).waiting).toMatchObject({ asks: 'secret' });
  command.write(client, Buffer.from('hunter2\n'));
  expect(await input).toEqual({ to: 'command', submits: true });
  expect(await command.result()).toMatchObject({ exitCode: 0 });
});

test('a typed line ends at a prompt and is no command, and the exit is the last event', async () => {
  const session = await setUp().start('a');
  const heard = record(session, ...COMMAND_EVENTS, 'input', 'prompt', 'resize', 'exit');
  session.terminal.write(Buffer.from('cd /; (exit 4)\r'));
  expect(await next(session.events.prompt)).toEqual({ typed: true, exitCode: 4, cwd: '/' });
  const resized = next(session.events.resize);
  for (const cols of [70, 70]) session.terminal.resize({ cols, rows: 20 });
  await resized;
  session.terminal.write(Buffer.from('exit 5\r'));
  expect(await next(session.events.exit)).toMatchObject({ exitCode: 5 });
  expect(heard).toEqual(['input', 'prompt', 'resize', 'input', 'exit']);
});

test('the lease tells who has it, and the audience how many look on', async () => {
  const session = await setUp().start('a');
  const [agent, person] = [clientNamed('agent'), clientNamed('person')];
  const [holders, counts] = [[], []];
  session.events.holder.add(({ holder }) => holders.push(holder?.name));
  session.events.viewers.add((count) => counts.push(count));

  session.lease.acquire(agent);
  session.lease.acquire(agent, { name: 'renamed' });
  session.lease.acquire(person, { take: true });
  for (const client of [person, agent]) session.lease.release(client);
  new Viewer(session, { peer: listeningPeer(), client: person }, 1, {}).close();
  expect(holders).toEqual(['agent', 'person', 'agent', undefined]);
  expect(counts).toEqual([1, 0]);
});

test('a congested subscriber gets one piece of news for each session, the latest, once it has drained', async () => {
  const { sessions, start } = setUp();
  const peer = { ...listeningPeer(), congested: true };
  new Announcer(sessions).subscribe(peer);
  const [kept, stopped] = [await start('kept'), await start('stopped')];
  for (const name of ['first', 'second']) kept.lease.acquire(clientNamed(name), { take: true });
  await sessions.stop(stopped);
  expect(peer.told).toEqual([]);

  peer.congested = false;
  peer.drained.emit();
  expect(peer.told).toMatchObject([
    { method: 'session.changed', session: { id: kept.id, holder: { name: 'second' } } },
    { method: 'session.removed', sessionId: stopped.id },
  ]);
});

test('attention does not go on checking a session that is back at its prompt', async () => {
  const { sessions, start } = setUp();
  sessions.events.started.add(watchSession);
  const session = await start('a');
  const raised = next(session.events.announce);
  session.terminal.write(Buffer.from("read -p 'Name? '\r"));
  expect(await raised).toMatchObject({ reason: 'question' });

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
  session.terminal.write(Buffer.from('\r'));
  expect(vi.getTimerCount()).toBeGreaterThan(0);
  await vi.waitUntil(() => session.terminal.shell.prompt, { timeout: 30_000 });
  vi.advanceTimersByTime(15_000);
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
});

test("a question in an agent's terminal is announced after 30 s, unless it has been answered", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [needs, announced] = [new Needs(() => true, undefined), vi.fn()];
  needs.events.announce.add(announced);
  needs.block('question', 'First?');
  vi.advanceTimersByTime(20_000);
  needs.block('question', 'Second?');
  vi.advanceTimersByTime(29_000);
  expect(needs.describe()).toMatchObject({ quiet: true });
  expect(announced).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1100);
  expect(announced.mock.calls).toEqual([
    [{ reason: 'question', text: 'Second?', since: expect.any(Number) }],
  ]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a congested subscriber is told how many ends of commands it has missed', async () => {
  const { sessions, start } = setUp();
  const peer = { ...listeningPeer(), congested: true };
  new Announcer(sessions).subscribe(peer);
  const session = await start('a');
  for (const commandId of ['one', 'two'])
    await session.commands.start(clientNamed('agent'), { command: 'true', commandId, stdin: 'closed' }).ended;
  peer.congested = false;
  peer.drained.emit();
  expect(peer.told).toContainEqual({ method: 'warning', message: expect.stringContaining('2 commands') });
});

test('a listener that throws stops no other, and its error is raised apart', () => {
  const later = vi.spyOn(globalThis, 'queueMicrotask').mockImplementationOnce(() => undefined);
  onTestFinished(() => later.mockRestore());
  const [happened, other] = [event(), vi.fn()];
  happened.add(() => JSON.parse('{'));
  happened.add(other);
  happened.emit();
  expect(other).toHaveBeenCalledOnce();
  expect(later.mock.calls[0][0]).toThrow(SyntaxError);
});

test('an exited session goes after 10 minutes, unless an agent has finished with it or its news is unseen', async () => {
  const { sessions, start } = setUp();
  const [plain, finished, unseen] = [await start('plain'), await start('finished'), await start('unseen')];
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  unseen.needs.tell('failed', 'make');
  for (const { terminal } of [plain, unseen]) terminal.write(Buffer.from('exit\r'));
  await Promise.all([finished.finish(clientNamed('agent'), undefined), plain.ended, unseen.ended]);

  const leftAfterTenMinutes = () => {
    for (const [expire, ms] of [...timers.mock.calls]) if (ms === 600_000) expire();
    return sessions.all().map(({ name }) => name.terminalId);
  };
  expect(leftAfterTenMinutes()).toEqual(['finished', 'unseen']);
  unseen.needs.markSeen();
  expect(leftAfterTenMinutes()).toEqual(['finished']);
});
