import { apiBreaks } from '@termyard/api/breaks';
import { describe, expect, test } from 'vitest';
import { ours, releases } from '../src/builds.js';
import { newUser } from '../src/user.js';

/** Every command and flag that `--help` lists, from `words` down, as `daemon status --json`. */
async function usages(termyard, words = []) {
  const { stdout } = await termyard(...words, '--help');
  const section = (title) => new RegExp(`^${title}:\\n(.*?)(\\n\\n|$(?!\\n))`, 'ms').exec(stdout)?.[1] ?? '';
  const flags = [...section('Options').matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)/gm)].flatMap((match) =>
    match.slice(1),
  );
  const found = flags.filter(Boolean).map((flag) => [...words, flag].join(' '));
  for (const [, name] of section('Commands').matchAll(/^ {2}(?!help\b)([\w-]+)/gm))
    found.push(...(await usages(termyard, [...words, name])));
  return found;
}

describe.each(releases)('since $name', (release) => {
  test('no package has lost or narrowed anything', () => {
    expect(apiBreaks(release.root, ours.root)).toEqual([]);
  });

  test('the command has lost no subcommand or flag', async () => {
    const user = newUser();
    const [before, after] = await Promise.all([release, ours].map((build) => usages(user.cli(build))));
    expect(before).toEqual(expect.arrayContaining(['run --timeout', 'daemon status --json']));
    expect(before.filter((usage) => !after.includes(usage))).toEqual([]);
  });

  test('no MCP tool has gone, lost an input or come to need one', async () => {
    const user = newUser();
    const inputs = async (build) => {
      const { tools } = await (await user.mcp(build)).listTools();
      return tools.map(({ name, inputSchema: { properties = {}, required = [] } }) => ({
        name,
        types: Object.fromEntries(Object.entries(properties).map(([key, { type }]) => [key, type])),
        required,
      }));
    };
    const after = await inputs(ours);
    for (const { name, types, required } of await inputs(release)) {
      const now = after.find((tool) => tool.name === name);
      expect(now, name).toMatchObject({ types });
      expect(required, name).toEqual(expect.arrayContaining(now.required));
    }
  });
});
