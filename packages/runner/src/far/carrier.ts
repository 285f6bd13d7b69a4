import { FencedCommand } from '../command/fenced-command.js';
import type { Host } from '../host.js';
import type { LiveShell } from '../shell/live-shell.js';
import { isIn, ticketOf } from '../shell/state.js';
import { bareHost } from './bare-host.js';

/** The host of a shell that is reached through what `outer` is running. It lasts until `outer` is back, or `release`. */
export function carriedBy(outer: LiveShell): { host: Host; release: () => void } {
  let unlisten: (() => void) | undefined;
  const release = (): void => {
    unlisten?.();
    outer.divert(undefined);
  };
  const host = bareHost((listener) => {
    outer.divert((bytes) => listener.data(bytes));
    unlisten = outer.phaseChanges.add(() => {
      const { state } = outer;
      if (!isIn(state, 'returning', 'drawing', 'exited')) return;
      release();
      // What was on its way to the far shell is harmless here, but would be in the way.
      outer.program.channel.discardInput();
      if (isIn(state, 'drawing')) outer.report({ kind: 'stray-input' });
      listener.exit(
        isIn(state, 'exited')
          ? { exitCode: null, signal: 'SIGHUP' }
          : { exitCode: state.lastStatus, signal: null },
      );
    });
    return { ...outer.program, save: () => null };
  });
  return { host, release };
}

/** A carrier that a command of ours started outlives that command's result. Its shell still needs the gate line at its end. */
export function standByCarrier(outer: LiveShell): void {
  if (ticketOf(outer.state)) FencedCommand.unobserved(outer, '', 'terminal').resume({ hasBegun: true });
}
