import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { ours, releases } from '../src/builds.js';
import { newUser } from '../src/user.js';

const CONFIG = `# Every key of version 1, and none at its default but the transcript.
defaults:
  terminal_idle_timeout: 1h30m
  terminal_transcript: "yes"
  terminal_record: on
  terminal_protocol_log: true
  terminal_debug_overlay: 1
  terminal_detach_key: C-q
  agent: claude
`;

async function transcript(client, id) {
  const pages = [];
  for await (const bytes of client.transcript(id)) pages.push(bytes);
  return Buffer.concat(pages);
}

function filesIn(user, folder) {
  const directory = path.join(user.state, folder);
  return Object.fromEntries(
    readdirSync(directory).map((name) => [name, readFileSync(path.join(directory, name), 'utf8')]),
  );
}

describe.each(releases)('a state folder that $name wrote', (release) => {
  const ids = ['build', 'my shop/é::dev 1'];

  /** Has the release run a command in each session and stop, then starts our daemon in its place. */
  async function upgrade(command) {
    const user = newUser({ config: CONFIG });
    const daemon = await user.startDaemon(release);
    const old = await user.connect(release);
    for (const id of ids) {
      await old.create(id, { size: { cols: 91, rows: 17 } });
      await old.run(id, command(id));
    }
    const config = await old.config();
    await daemon.stop();
    return { user, config, start: () => user.startDaemon(ours).then(() => user.connect(ours)) };
  }

  test('gives back each session in its directory, with its size and screen', async () => {
    const { start } = await upgrade(() => 'cd /usr; seq 100; printf "\\033[31m%s\\033[0m\\n" 日本$((6 * 7))');
    const client = await start();
    for (const id of ids) {
      expect(await client.create(id)).toMatchObject({ restored: true, session: { cols: 91, rows: 17 } });
      expect((await client.screen(id, { scrollback: true })).text).toMatch(/^1\n2\n.*^100\n日本42$/ms);
      expect(await client.run(id, 'pwd')).toMatchObject({ output: '/usr\n' });
    }
    expect((await client.info()).warnings).toEqual([]);
  });

  test('keeps its transcripts whole, a rotated one too, and goes on with them', async () => {
    const flood = 'head -c 17000000 /dev/zero | tr "\\0" x | fold -w 80';
    const { user, start } = await upgrade((id) => `${id === 'build' ? flood : ':'}; echo $((6 * 7))nd`);
    expect(Object.keys(filesIn(user, 'terminal_logs')).join()).toContain('.log.1');
    const daemon = await user.startDaemon(release);
    const old = await user.connect(release);
    const written = await Promise.all(ids.map((id) => transcript(old, id)));
    await daemon.stop();

    const client = await start();
    for (const [index, id] of ids.entries()) {
      const before = written[index];
      expect(before.includes('42nd')).toBe(true);
      expect((await transcript(client, id)).equals(before)).toBe(true);
      await client.create(id);
      await client.run(id, 'echo $((6 * 8))th');
      await client.stop(id);
      const after = await transcript(client, id);
      expect(after.subarray(0, before.length).equals(before)).toBe(true);
      expect(after.subarray(before.length).toString()).toContain('48th');
    }
    expect((await user.cli(ours)('log', ids[1])).stdout).toMatch(/42nd.*48th/s);
  });

  test('keeps its recordings and its settings', async () => {
    const { user, config, start } = await upgrade(() => 'echo $((6 * 7))nd');
    const recordings = filesIn(user, 'terminal_records');
    expect(Object.values(recordings)).toEqual(ids.map(() => expect.stringContaining('42nd')));

    const client = await start();
    expect(config).toMatchObject({ idleTimeoutMs: 90 * 60_000, record: true, agent: 'claude' });
    expect(await client.config()).toMatchObject(config);
    const terminal = user.onTerminal(ours, 'attach', 'build');
    await expect.poll(() => terminal.shown).toContain('42nd');
    terminal.type('\x11');
    expect(await terminal.exited).toMatchObject({ exitCode: 0 });
    await client.stop('build');

    expect(filesIn(user, 'terminal_records')).toMatchObject(recordings);
    expect(Object.keys(filesIn(user, 'terminal_records'))).toHaveLength(ids.length + 1);
    expect(readFileSync(path.join(user.state, 'config.yaml'), 'utf8')).toBe(CONFIG);
    expect((await client.info()).warnings).toEqual([]);
  });

  test("lets the web page's earlier links in, each with the rights that it had", async () => {
    const user = newUser();
    await user.startDaemon(release);
    const access = async (server, link) => {
      const { origin } = new URL(server.url);
      const headers = { origin, authorization: `Bearer ${new URL(link).hash.replace('#token=', '')}` };
      const response = await fetch(`${origin}/api/access`, { method: 'POST', headers });
      return (await response.json()).role;
    };
    const earlier = await user.web(release);
    await earlier.stop();
    const now = await user.web(ours);
    expect(await access(now, earlier.url)).toBe('control');
    expect(await access(now, earlier.watchUrl)).toBe('watch');
  });
});
