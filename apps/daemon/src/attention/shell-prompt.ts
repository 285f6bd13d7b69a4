import type { DaemonTerminal } from '../terminal/terminal.js';

const SHELLS = /^(ba|da|a|z|k|mk|c|tc|fi|xon|pw)?sh$|^(nu|elvish|busybox)$/;
/** Programs that stand between us and a shell that we cannot see. */
const RELAYS = /^(ssh|mosh-client|sudo|su|doas|docker|podman|kubectl|nsenter|bwrap|script)$/;
/** Not a percentage. */
const SHELL_ENDING = /([$#❯➜λ]|(?<!\d)%)$/;
const QUESTION_ENDING = /[?:：？]$|[[(]y(es)?\/no?\b/i;

export function isShell(name: string): boolean {
  return SHELLS.test(name);
}

/** A shell inside ours waits for a line just as a question does, but it has asked nothing. */
export function isShellPrompt(prompt: string, terminal: DaemonTerminal): boolean {
  if (SHELL_ENDING.test(prompt)) return true;
  if (QUESTION_ENDING.test(prompt)) return false;
  // A prompt can look like anything. But a shell's line editor turns bracketed paste on, and a script's `read` does not.
  if (!terminal.screen.bracketedPaste) return false;
  const { foreground = '' } = terminal.inspect();
  return isShell(foreground) || RELAYS.test(foreground);
}
