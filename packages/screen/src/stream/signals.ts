import { decode } from '../bytes.js';

/** What a program says of itself with OSC 7501, as Claude Code and Codex do. `clear` takes it back. */
export interface ProgramStatus {
  state: 'idle' | 'working' | 'blocked' | 'done' | 'error' | 'clear';
  /** With `blocked`: what for, such as `permission` or `question`. */
  blockedOn: string | undefined;
  app: string | undefined;
  message: string;
}

/** What a program tells the person at its terminal. The texts are as it sent them. */
export type Signal =
  { kind: 'bell' } | { kind: 'notification'; text: string } | { kind: 'status'; status: ProgramStatus };

const STATES = new Set(['idle', 'working', 'blocked', 'done', 'error', 'clear']);
/** Of a notification that comes in pieces. No notification shows more. */
const MAX_PENDING_CHARACTERS = 4096;

/** Reads signals from the bodies of OSC sequences. */
export class Signals {
  /** The pieces so far of one of kitty's notifications. */
  #pending: { id: string; title: string; body: string } | undefined;

  read(body: string): Signal | undefined {
    const [, code, rest = ''] = /^(9|99|777|7501);(.*)$/s.exec(body) ?? [];
    // After 9, a number is one of ConEmu's commands: 4 is a progress bar, and 9 the directory.
    if (code === '9') return /^(\d|1[0-2])(;|$)/.test(rest) ? undefined : notification(rest);
    if (code === '99') return this.#readKitty(rest);
    if (code === '7501') return readStatus(rest);
    const [command, title = '', ...text] = rest.split(';');
    return code === '777' && command === 'notify' ? notification(title, text.join(';')) : undefined;
  }

  /** `settings;payload`, where `d=0` says that more follows, `p` what the payload is, and `e=1` that it is base64. */
  #readKitty(rest: string): Signal | undefined {
    const [head = '', ...tail] = rest.split(';');
    const settings = fieldsOf(head);
    const [id, part] = [settings.get('i') ?? '', settings.get('p') ?? 'title'];
    if (part === 'close' || part === 'alive') return undefined;
    const pending = this.#pending?.id === id ? this.#pending : { id, title: '', body: '' };
    if (part === 'title' || part === 'body') {
      const payload = settings.get('e') === '1' ? fromBase64(tail.join(';')) : tail.join(';');
      pending[part] = (pending[part] + payload).slice(0, MAX_PENDING_CHARACTERS);
    }
    this.#pending = settings.get('d') === '0' ? pending : undefined;
    return this.#pending ? undefined : notification(pending.title, pending.body);
  }
}

function notification(...parts: string[]): Signal | undefined {
  const text = parts.filter((part) => part !== '').join(': ');
  return text === '' ? undefined : { kind: 'notification', text };
}

function readStatus(rest: string): Signal | undefined {
  const fields = fieldsOf(rest);
  const state = fields.get('state') ?? '';
  // With an id, it is about one task of the program, such as a subagent.
  if (!STATES.has(state) || fields.has('id')) return undefined;
  const status = {
    state: state as ProgramStatus['state'],
    blockedOn: fields.get('kind'),
    app: fields.get('app'),
    message: fromBase64(fields.get('msg') ?? ''),
  };
  return { kind: 'status', status };
}

/** `key=value:key=value` */
function fieldsOf(text: string): Map<string, string> {
  return new Map(Array.from(text.matchAll(/([^:=]+)=([^:]*)/g), ([, key = '', value = '']) => [key, value]));
}

function fromBase64(text: string): string {
  try {
    return decode(Uint8Array.from(atob(text), (character) => character.charCodeAt(0)));
  } catch {
    return '';
  }
}
