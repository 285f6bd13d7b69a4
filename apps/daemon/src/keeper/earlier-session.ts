import type { SavedCommand } from '../commands/command.js';
import type { SavedTypedCommand } from '../commands/typed-command.js';
import type { SessionState } from '../sessions/session.js';
import type { Launch } from '../terminal/launch.js';
import type { DaemonTerminal } from '../terminal/terminal.js';
import { Kind, type JournalRecord } from './journal.js';
import { decodeState, type StateRecord } from './state-record.js';

/** What a journal says of the session that an earlier daemon had. */
export class EarlierSession {
  readonly state: SessionState;
  readonly launch: Launch;
  readonly files: StateRecord['files'];
  /** In the order of their calls, each as it last was, with all its text. */
  readonly commands: SavedCommand[];
  readonly typed: SavedTypedCommand[];
  /** All that follows the last state. */
  readonly spool: JournalRecord[];
  /** How much has reached the transcript, counted from the start of what `redraw` returns. */
  readonly filedBytes: number;
  /** The last state that has a screen, and those after it. */
  readonly #drawing: StateRecord[];

  constructor(records: JournalRecord[]) {
    const states = statesOf(records);
    const [launch, last] = [states[0]?.launch, states.findLast((state) => state !== undefined)];
    if (!launch || !last) throw new Error('its journal has no checkpoint');
    this.state = last.session;
    this.files = last.files;
    this.launch = { ...launch, shell: { ...launch.shell, ...last.session.terminal.size } };
    this.spool = records.slice(states.lastIndexOf(last) + 1);

    this.commands = merged(states.flatMap((state) => state?.commands ?? []));
    this.typed = merged(states.flatMap((state) => state?.typed ?? []));

    const drawnAt = states.findLastIndex((state) => state?.screen);
    this.#drawing = states.slice(drawnAt).filter((state) => state !== undefined);
    this.filedBytes = records
      .slice(drawnAt)
      .reduce((sum, { kind, bytes }) => sum + (kind === Kind.Filed ? Number(bytes.toString()) : 0), 0);
  }

  /** Brings a new screen to the last state. Returns what viewers got that may be missing from the transcript. */
  redraw({ screen }: DaemonTerminal): Uint8Array[] {
    const shown = [];
    for (const { screen: saved, output, marks, session } of this.#drawing) {
      const { size } = session.terminal;
      if (saved) screen.load(saved, size);
      shown.push(saved?.unfiled ?? screen.write(Buffer.from(output), marks));
      if (size.cols !== screen.size.cols || size.rows !== screen.size.rows) screen.resize(size);
    }
    return shown;
  }
}

/** In the place of each record that is a state, that state with all its output. */
function statesOf(records: JournalRecord[]): (StateRecord | undefined)[] {
  const outputs: Buffer[] = [];
  return records.map(({ kind, bytes }) => {
    if (kind === Kind.Output) outputs.push(bytes);
    if (kind !== Kind.State) return undefined;
    const state = decodeState(bytes);
    // Any before those are from a daemon that died before its next state. Its successor wrote them again.
    const own = state.outputRecords ? outputs.slice(-state.outputRecords) : [];
    return own.length > 0 ? { ...state, output: Buffer.concat([...own, state.output]) } : state;
  });
}

/** Joins the saves of each command, of which a later one has only what is new. */
function merged<Saved extends SavedCommand | SavedTypedCommand>(saves: Saved[]): Saved[] {
  const commands = new Map<string, Saved>();
  for (const command of saves) {
    // An id can be used again once its command has been forgotten.
    if (commands.get(command.id)?.outcome) commands.delete(command.id);
    const earlier = commands.get(command.id);
    const log = earlier?.log ?? [];
    log.push(...command.log);
    commands.set(command.id, { ...command, start: command.start ?? earlier?.start, log });
  }
  return [...commands.values()];
}
