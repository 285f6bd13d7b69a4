import * as z from 'zod';
import type { AgentTerminal } from '../terminals/agent-terminal.js';
import { heldNote, rival } from '../terminals/control.js';
import type { Report } from '../terminals/wait.js';
import type { Answer } from './tool.js';

/** Hosts give up on a request after 60 s. */
const MAX_WAIT_MS = 50_000;

const ADVICE: Partial<Record<Report['status'], string>> = {
  closed: 'terminal_run starts a new one.',
  running: 'terminal_wait gets more, and terminal_interrupt stops it.',
  'waiting-for-input': 'Answer with terminal_send.',
};

export function waitInput(defaultMs: number): z.ZodType<number, number | undefined> {
  return z
    .number()
    .min(0)
    .optional()
    .describe(
      `How long to wait, in ms: ${defaultMs} by default, ${MAX_WAIT_MS} at most. The command goes on afterwards.`,
    )
    .transform((waitMs = defaultMs) => Math.min(waitMs, MAX_WAIT_MS));
}

/** Adds what every answer about one terminal has: its id, who else holds it, and notes. `advice` is for a model that may act. */
export async function answer(
  terminal: AgentTerminal,
  body: string,
  fields: Record<string, unknown>,
  notes: (string | false | undefined)[],
  advice?: string,
): Promise<Answer> {
  // The session may have ended just now, and what is known of it is still worth telling.
  const session = await terminal.client.get(terminal.id).catch(() => undefined);
  const holder = session && rival(terminal.client, session);
  const note = [...notes, holder ? heldNote(holder) : advice].filter(Boolean).join(' ');
  return {
    text: `${body}${body === '' || body.endsWith('\n') ? '' : '\n'}[${terminal.id}] ${note}`.trimEnd(),
    fields: {
      terminal: terminal.id,
      ...fields,
      ...(holder && { heldBy: holder.name }),
      ...(note && { note }),
    },
  };
}

export function answerReport(terminal: AgentTerminal, report: Report, note?: string): Promise<Answer> {
  const cut = 'omittedOffset' in report;
  const fields =
    'durationMs' in report ? { ...report, durationMs: Math.round(report.durationMs) } : { ...report };
  return answer(
    terminal,
    'screen' in report ? report.screen : report.output,
    fields,
    [
      note,
      report.handedBack && 'The person has handed the terminal back; terminal_screen shows what they did.',
      report.matched && 'The pattern matched.',
      statusNote(report),
      'shellRestarted' in report &&
        report.shellRestarted &&
        'The command ended the shell; a new one has its directory and exported variables.',
      cut &&
        `${report.omittedBytes} bytes were cut from the middle: terminal_read with offset ${String(report.omittedOffset)} has them.`,
      'screen' in report && 'No terminal_run command is running, so this is the screen.',
    ],
    ADVICE[report.status],
  );
}

function statusNote(report: Report): string {
  switch (report.status) {
    case 'idle':
      return 'The shell is at its prompt.';
    case 'closed':
      return 'The shell has ended.';
    case 'running':
      return 'Still running.';
    case 'waiting-for-input':
      return 'Waiting for input.';
    case 'exited':
      return `Exited with ${report.exitCode === null ? 'no code' : `code ${report.exitCode}`}, in ${report.cwd}.`;
    case 'cancelled':
      return 'Interrupted.';
    case 'timed-out':
      return 'Timed out.';
  }
}
