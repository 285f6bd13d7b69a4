import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { AGENTS, agentUser } from '@termyard/testing/agents';
import { describe, expect, test } from 'vitest';

const SETTINGS = { claude: '.claude.json', codex: '.codex/config.toml', gemini: '.gemini/settings.json' };
const read = (user, file) => readFileSync(path.join(user.home, file), 'utf8');
const run = (command) => ({ tool: 'terminal_run', input: { terminal: 'dev', command, waitMs: 50_000 } });

describe.for(AGENTS)('after `termyard setup %s`', (agent) => {
  test("the real agent works in the project, with the user's environment and daemon", async (context) => {
    const user = await agentUser(context, {
      env: (home) => ({ TERMYARD_HOME: `${home}/elsewhere`, SSH_AUTH_SOCK: `${home}/ssh-agent` }),
    });
    const file = path.join(user.home, SETTINGS[agent]);
    const first = await user.run(['termyard', 'setup', agent], { cwd: '/' });
    expect(first).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining(file) });
    expect(first.stdout).toContain('+ command = "termyard"');
    const saved = read(user, SETTINGS[agent]);
    expect((await user.termyard('setup', agent)).stdout).toContain('Nothing was changed');
    expect(read(user, SETTINGS[agent])).toBe(saved);

    const { pid } = JSON.parse((await user.termyard('daemon', 'start', '--json')).stdout);
    const { results } = await user.turn(agent, [run('echo "in $PWD with $SSH_AUTH_SOCK."')]);
    expect(results[0]).toContain(`in ${user.project} with ${user.home}/ssh-agent.`);
    expect(JSON.parse((await user.termyard('daemon', 'status', '--json')).stdout)).toMatchObject({
      pid,
      sessions: 1,
    });
    expect(existsSync(path.join(user.home, '.termyard'))).toBe(false);
  });

  test('a person is still asked before a command runs', async (context) => {
    const user = await agentUser(context);
    await user.termyard('setup', agent);
    await user.termyard('new', 'tui', '--', agent);
    await user.prompt('tui', agent, [run('touch ran')]);
    const question = 'Do you want to proceed|Allow the termyard MCP server|Allow execution of';
    await user.sees('tui', question);
    expect(existsSync(path.join(user.project, 'ran'))).toBe(false);
    await user.answer('tui', question);
    await expect.poll(() => existsSync(path.join(user.project, 'ran'))).toBe(true);
  });
});

test("Codex's earlier entry is completed, and the user's comments, options and limits stay", async (context) => {
  const user = await agentUser(context);
  const mine = `# Mine
[mcp_servers.termyard]
command = "/gone/termyard"
args = ["mcp", "--via", "ssh box"] # far away
env_vars = ["JAVA_HOME"]
required = false
disabled_tools = ["terminal_send"]
`;
  user.write(SETTINGS.codex, `${read(user, SETTINGS.codex)}\n${mine}`);
  const { stdout } = await user.termyard('setup', 'codex');
  expect(stdout).toContain('  - command = "/gone/termyard"\n  + command = "termyard"\n');
  const saved = read(user, SETTINGS.codex);
  expect(saved).toMatch(/env_vars = \["JAVA_HOME", .*"SSH_AUTH_SOCK"/);
  expect(saved.replace(/^env_vars.*/m, 'env_vars = ["JAVA_HOME"]')).toContain(mine.replace('/gone/', ''));
});

test('Codex is set up in a new CODEX_HOME, and its complaint about a broken file is passed on', async (context) => {
  const user = await agentUser(context, { env: (home) => ({ CODEX_HOME: `${home}/new` }) });
  expect((await user.termyard('setup', 'codex')).stdout).toContain(`${user.home}/new/config.toml`);
  expect(read(user, 'new/config.toml')).toContain('[mcp_servers.termyard]');
  expect((await user.termyard('doctor')).stdout).toMatch(/^ok +codex /m);
  user.write('new/config.toml', 'model = \n');
  expect(await user.termyard('setup', 'codex')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('config.toml'),
  });
  expect(read(user, 'new/config.toml')).toBe('model = \n');
});

test("Claude Code's earlier entry gets the new command, and its variables stay unshown", async (context) => {
  const user = await agentUser(context, { env: (home) => ({ CLAUDE_CONFIG_DIR: `${home}/moved` }) });
  await user.run('claude mcp add termyard --scope user --env TOKEN=sesame -- /gone/termyard mcp'.split(' '));
  const { stdout } = await user.termyard('setup', 'claude');
  expect(stdout).toContain('Updated');
  expect(stdout).not.toContain('sesame');
  expect(JSON.parse(read(user, 'moved/.claude.json')).mcpServers).toEqual({
    termyard: { type: 'stdio', command: 'termyard', args: ['mcp'], env: { TOKEN: 'sesame' } },
  });
});
