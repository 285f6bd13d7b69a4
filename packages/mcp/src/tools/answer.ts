import type { AgentTerminal } from '../terminals/agent-terminal.js';
import { heldNote, rival } from '../terminals/control.js';
import type { Report } from '../terminals/wait.js';
import type { Answer } from './tool.js';

type Note = string | false | undefined;

/** The body as it is, and then one line of status in brackets. */
export function withStatus(body: string, note: string): string {
  return `${body}${body === '' || body.endsWith('\n') ? '' : '\n'}[${note}]`;
}

/** Adds what every answer about one terminal has: its id, who else holds it, and notes. `advice` is for a model that may act. */
export async function answer(
  terminal: AgentTerminal,
  body: string,
  fields: Record<string, unknown>,
  notes: Note[],
  advice?: string,
): Promise<Answer> {
  // The session may have ended just now, and what is known of it is still worth telling.
  const session = await terminal.client.get(terminal.id).catch(() => undefined);
  if (session) terminal.far.note(session);
  const holder = session && rival(terminal.client, session);
  const note = [...notes, holder ? heldNote(holder) : advice]
    .filter(Boolean)
    .join(' ')
    .replace(/\s*\n\s*/g, ' ');
  return {
    text: withStatus(body, note),
    fields: { terminal: terminal.id, ...fields, ...(holder && { heldBy: holder.name }), note },
  };
}

export function answerReport(terminal: AgentTerminal, report: Report, note?: string): Promise<Answer> {
  const { output, screen } = report;
  const ended = 'exitCode' in report ? report : undefined;
  const command = 'commandId' in report ? report : undefined;
  const place = ended?.where === undefined ? ended?.cwd : `${ended.cwd}, through \`${ended.where}\``;
  return answer(
    terminal,
    screen === undefined ? output : [output.trimEnd(), screen].filter(Boolean).join('\n'),
    ended ? { ...ended, durationMs: Math.round(ended.durationMs) } : { ...report },
    [
      note,
      report.handedBack && 'The person has handed the terminal back; terminal_screen shows what they did.',
      screen !== undefined && 'This is the screen.',
      command?.matchedEarlier === undefined
        ? report.matched && 'The pattern matched.'
        : `The pattern matched earlier output: ${JSON.stringify(command.matchedEarlier)}.`,
      statusNote(report),
      place !== undefined && terminal.isNewDirectory(place) && `Now in ${place}.`,
      ended?.shellRestarted &&
        !ended.notices?.some((notice) => notice.startsWith('The shell ended')) &&
        'The command ended the shell; a new one has its directory and exported variables.',
      ...(ended?.notices ?? []),
      command?.omittedOffset !== undefined &&
        `${command.omittedBytes} bytes were cut: terminal_read with offset ${command.omittedOffset} pages through them, ` +
          `and with a pattern searches all of it (commandId ${command.commandId}).`,
    ],
    advice(terminal, report),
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
      if (report.asks === 'keys') return 'Still running, and listening for keys.';
      return report.asks === 'secret' ? 'Waiting for a secret.' : 'Waiting for input.';
    case 'exited':
      return `Exited with ${report.exitCode === null ? 'no code' : `code ${report.exitCode}`}.`;
    case 'cancelled':
      return 'Interrupted.';
    case 'timed-out':
      return 'Timed out.';
  }
}

function advice({ id }: AgentTerminal, report: Report): string | undefined {
  if (report.status === 'closed') return 'terminal_run starts a new one.';
  if (report.status === 'running' && !report.matched) return 'terminal_wait gets more.';
  if (report.status !== 'waiting-for-input' || report.asks === 'keys') return undefined;
  return report.asks === 'secret'
    ? `Ask the person to type it, with \`termyard attach ${id} --take\` or in \`termyard web\`. Then call terminal_wait.`
    : 'Answer with terminal_send.';
}
