import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';

/** The daemon's state folder. Where mounting is allowed it is a small disk of its own, which can be filled. */
export class Disk {
  #folder;
  #isMounted;

  constructor(folder, canMount) {
    this.#folder = folder;
    this.#isMounted = canMount;
    if (!canMount) return;
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=192m,mode=700', 'tmpfs', folder]);
    process.prependListener('exit', () => execFileSync('umount', ['--lazy', folder]));
  }

  /** False if this is not a disk of our own. */
  fill() {
    if (!this.#isMounted) return false;
    const block = Buffer.alloc(1024 * 1024);
    const write = () => {
      for (;;) appendFileSync(path.join(this.#folder, 'ballast'), block);
    };
    assert.throws(write, { code: 'ENOSPC' });
    return true;
  }

  /** The daemon's own limits on transcripts and the history are larger than this disk. */
  empty() {
    const outputs = ['terminal_logs', 'terminal_history'].flatMap((name) => this.#files(name));
    for (const file of [path.join(this.#folder, 'ballast'), ...outputs]) rmSync(file, { force: true });
  }

  hasSaved(text) {
    return this.#files('terminal_state').some(
      (file) => /saved.*\.json$/.test(path.basename(file)) && readFileSync(file).includes(text),
    );
  }

  #files(name) {
    if (!readdirSync(this.#folder).includes(name)) return [];
    return readdirSync(path.join(this.#folder, name)).map((file) => path.join(this.#folder, name, file));
  }
}
