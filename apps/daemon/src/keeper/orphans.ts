import { isListed } from '@termyard/adapter-native/internal';
import { requireLibc } from '@termyard/adapter-native/internal/libc';

const LOOK_EVERY_MS = 200;

const watched = new Set<{ pid: number; master: number; onEnd: () => void }>();
let timer: NodeJS.Timeout | undefined;

/** Notices the end of a program whose parent, an earlier keeper, has died. Returns the function that stops watching. */
export function watchOrphan(pid: number, master: number, onEnd: () => void): () => void {
  const orphan = { pid, master, onEnd };
  watched.add(orphan);
  timer ??= setInterval(look, LOOK_EVERY_MS).unref();
  return () => void watched.delete(orphan);
}

function look(): void {
  for (const { pid, master, onEnd } of watched) {
    // A terminal loses its foreground when its session's leader ends, and asking costs far less than reading /proc.
    if (requireLibc().foregroundGroup(master) === undefined && !isListed(pid)) onEnd();
  }
  if (watched.size > 0) return;
  clearInterval(timer);
  timer = undefined;
}
