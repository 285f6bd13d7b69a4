import path from 'node:path';
import { type AgentProfile, TerminalCommandError, TerminalSpawnError } from '@termyard/core';
import { cdCommand, shellQuote } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';

interface SetUpStep {
  /** Completes "The session could not …". */
  purpose: string;
  command: string;
  hidden: boolean;
  /** The command holds the profile's variables, so no error may quote it. */
  secret?: true;
}

/** The commands that prepare a pooled terminal for this agent, in order. */
export function setUpSteps(sessionId: string, profile: AgentProfile, prompt: string): SetUpStep[] {
  const { workingDirectory, initCommands, env } = profile.metadata ?? {};
  const variables: Record<string, string | undefined> = {
    ...env,
    CLAUDE_FLOW_SESSION: sessionId,
    CLAUDE_FLOW_AGENT: profile.id,
    CLAUDE_FLOW_AGENT_TYPE: profile.type,
  };
  const exports = Object.entries(variables)
    .map(([name, value]) => (value === undefined ? `unset ${name}` : `export ${name}=${shellQuote(value)}`))
    .join(' && ');

  const steps: SetUpStep[] = [{ purpose: 'set its variables', command: exports, hidden: true, secret: true }];
  if (workingDirectory !== undefined) {
    // Made absolute, so that `cd` cannot take it for an option or look it up in CDPATH, and so that it does not
    // matter if the rc file changed directory.
    const directory = path.resolve(workingDirectory);
    steps.push({ purpose: `change to ${directory}`, command: cdCommand(directory), hidden: true });
  }
  for (const command of initCommands ?? [])
    steps.push({ purpose: 'run an init command', command, hidden: false });
  steps.push({ purpose: 'set its prompt', command: `PS1=${shellQuote(prompt)}`, hidden: true });
  return steps;
}

export function setUpError(agentId: string, step: SetUpStep, cause: unknown): TerminalSpawnError {
  const result = cause instanceof TerminalCommandError ? cause.result : undefined;
  const reason = step.secret && result ? (result.stderr ?? result.output).trim() : messageOf(cause);
  return new TerminalSpawnError(
    `The session of agent ${agentId} could not ${step.purpose}. ${reason}`.trim(),
    {
      details: { agentId, result },
      cause: step.secret && result ? undefined : cause,
    },
  );
}
