import type {
  CallToolResult,
  InputRequiredResult,
  McpServer,
  ServerContext,
  ToolAnnotations,
} from '@modelcontextprotocol/server';
import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import * as z from 'zod';
import type { Budget } from '../terminals/cut.js';
import type { Workspace } from '../terminals/workspace.js';
import { hostOf } from './host.js';
import { MAX_WAIT_MS } from './inputs.js';

type Tool = (server: McpServer, workspace: Workspace) => void;

export interface Answer {
  /** For the model: the output, and one line of status. */
  text: string;
  /** For programs. Some hosts show a model only these, so they say everything too. */
  fields: Record<string, unknown>;
}

interface Call {
  workspace: Workspace;
  signal: AbortSignal;
  /** How much output to give, if the model asked for this much. */
  budget: (maxBytes: number | undefined) => Budget;
  /** As much of a wait as the host will still sit through, after the time that this call spent behind others. */
  timeLeft: (waitMs: number) => number;
}

/** Where the fields go for a host that would show them to its model. */
const FIELDS_META_KEY = 'termyard/fields';
/** For a tool that has no `waitMs`. A call may take longer, as long as the daemon still answers. */
const USUAL_CALL_MS = 5000;
const PROGRESS_INTERVAL_MS = 1000;
const REMEDIES: Partial<Record<TerminalError['code'], string>> = {
  TERMINAL_BUSY:
    'Use terminal_wait to follow it, terminal_send to answer it or terminal_interrupt to stop it, or run in another `terminal`.',
  TERMINAL_NOT_FOUND: 'terminal_list shows the terminals, and terminal_run starts one.',
  TERMINAL_DISCONNECTED: 'The next call connects again.',
};

export function tool<Input extends z.ZodRawShape>(definition: {
  name: string;
  title: string;
  /** `{shell}` stands for the name of the terminals' shell. */
  description: string;
  annotations?: ToolAnnotations;
  input: Input;
  call: (input: z.infer<z.ZodObject<Input>>, call: Call) => Promise<Answer>;
}): Tool {
  const { name, input, call, ...about } = definition;
  return (server, workspace) => {
    // Strict, since a misspelt `terminal` would otherwise run the command in the wrong one.
    const inputSchema: z.ZodObject = z.strictObject(input);
    server.registerTool(
      name,
      { ...about, description: about.description.replace('{shell}', workspace.shell.name), inputSchema },
      async (input, context): Promise<CallToolResult | InputRequiredResult> => {
        const stopProgress = reportProgress(context);
        try {
          const question = workspace.project.settle(server, context);
          if (question) return question;
          const host = hostOf(server, context);
          const deadline = performance.now() + MAX_WAIT_MS;
          const answer = call(input as Parameters<typeof call>[0], {
            workspace,
            signal: context.mcpReq.signal,
            budget: (maxBytes) => ({ maxBytes: maxBytes ?? host.maxBytes, isChosen: maxBytes !== undefined }),
            timeLeft: (waitMs) => Math.max(0, Math.min(waitMs, deadline - performance.now())),
          });
          const { waitMs = USUAL_CALL_MS } = input as { waitMs?: number };
          const { text, fields } = await workspace.within(waitMs, answer);
          return {
            content: [{ type: 'text', text }],
            ...(host.showsFields ? { _meta: { [FIELDS_META_KEY]: fields } } : { structuredContent: fields }),
          };
        } catch (error) {
          // An error about a far shell has its own remedy.
          const remedy =
            error instanceof TerminalError && !error.details.far ? REMEDIES[error.code] : undefined;
          return {
            content: [{ type: 'text', text: [messageOf(error), remedy].join(' ').trim() }],
            isError: true,
          };
        } finally {
          stopProgress();
        }
      },
    );
  };
}

function reportProgress({ mcpReq }: ServerContext): () => void {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return () => undefined;
  let progress = 0;
  const timer = setInterval(() => {
    const params = { progressToken, progress: ++progress, message: `Waiting for ${progress} s` };
    // A client that has gone needs no progress.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  }, PROGRESS_INTERVAL_MS);
  return () => clearInterval(timer);
}
