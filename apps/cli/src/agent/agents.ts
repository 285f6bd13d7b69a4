import type { DaemonConfig } from '@termyard/sessiond-client';

export type AgentName = DaemonConfig['agent'];

/** `once` makes the agent answer one prompt on stdout and exit. */
export const AGENTS: Record<AgentName, { once: string; npmPackage: string }> = {
  codex: { once: 'exec', npmPackage: '@openai/codex' },
  claude: { once: '-p', npmPackage: '@anthropic-ai/claude-code' },
  gemini: { once: '-p', npmPackage: '@google/gemini-cli' },
};

export function missingAgent(agent: AgentName): Error {
  return new Error(
    `The agent program ${agent} was not found on PATH. Install it with \`npm install -g ${AGENTS[agent].npmPackage}\`, ` +
      'or choose another with --with or defaults.agent.',
  );
}
