import type { OutputLog } from '../commands/output-log.js';
import type { Beginning, Outcome } from './record.js';
import type { RecordPlace } from './segment.js';

/** The text of a command that this daemon runs. */
export interface LiveOutput {
  readonly log: OutputLog;
  readonly unfinished: string;
}

/** A command, from its start until all of it is on disk. */
export interface Recording {
  readonly beginning: Beginning;
  output: LiveOutput;
  keepsOutput: boolean;
  /** An earlier daemon had the command too, and may have recorded some or all of it. */
  isInherited: boolean;
  /** All of it has been written, or given up on. */
  onDone?: () => void;
  outcome?: Outcome & { outputBytes: number };
  /** Set once its record is written. */
  place?: RecordPlace | undefined;
  /** What its progress file holds: the log as it was at these lengths in the first `bytes`, and then `unfinished`. */
  progress?: { offset: number; finalLength: number; bytes: number; unfinished: string } | undefined;
}
