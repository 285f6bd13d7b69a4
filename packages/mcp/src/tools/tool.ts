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
import type { Workspace } from '../terminals/workspace.js';

type Tool = (server: McpServer, workspace: Workspace) => void;

export interface Answer {
  text: string;
  /** Some hosts show the model only this, and others only the text, so each says everything. */
  fields: Record<string, unknown>;
}

export const terminalInput = z
  .string()
  .optional()
  .describe('A name such as "dev", or an id from a result. Omit it for your default terminal.');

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
  description: string;
  annotations?: ToolAnnotations;
  input: Input;
  call: (input: z.infer<z.ZodObject<Input>>, workspace: Workspace, signal: AbortSignal) => Promise<Answer>;
}): Tool {
  const { name, input, call, ...about } = definition;
  return (server, workspace) => {
    // Strict, since a misspelt `terminal` would otherwise run the command in the wrong one.
    const inputSchema: z.ZodObject = z.strictObject(input);
    server.registerTool(
      name,
      { ...about, inputSchema },
      async (input, context): Promise<CallToolResult | InputRequiredResult> => {
        const stopProgress = reportProgress(context);
        try {
          const question = workspace.project.settle(server, context);
          if (question) return question;
          const { text, fields } = await call(
            input as Parameters<typeof call>[0],
            workspace,
            context.mcpReq.signal,
          );
          return { content: [{ type: 'text', text }], structuredContent: fields };
        } catch (error) {
          const remedy = error instanceof TerminalError ? REMEDIES[error.code] : undefined;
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
