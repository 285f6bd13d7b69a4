import { readFileSync, statSync } from 'node:fs';
import { invalidArgument } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';
import { parse } from 'yaml';
import { readHosts } from './hosts.js';
import {
  agentName,
  controlKey,
  controlKeyOrOff,
  onOrOff,
  shellCommand,
  timeout,
  type ValueKind,
} from './values.js';

/** The `defaults` of `config.yaml`. */
export interface Config {
  /** 0 is off. */
  idleTimeoutMs: number;
  transcript: boolean;
  history: boolean;
  record: boolean;
  protocolLog: boolean;
  debugOverlay: boolean;
  agent: 'codex' | 'claude' | 'gemini';
  /** A shell command to run for each new attention. Empty if there is none. */
  notify: string;
  /** Other machines by their names, in lower case. Each has a command such as `ssh build`, as for `--via`. */
  hosts: ReadonlyMap<string, string>;
  /** The control character that ends `termyard attach`. */
  detachKey: string;
  /** The one that offers the other sessions there, or '' for none. Where the two are the same, it only detaches. */
  switchKey: string;
}

/**
 * Wide and styled characters are read as the plain ones, except in the commands of `notify` and `hosts`. There a wide
 * semicolon in a message would become the shell's own, and a path would name another file.
 */
const LINE_OR_COMMAND = /^( *)(?:defaults\.)?(?:notify|hosts):.*(?:\n+\1 .*)*|.+/gim;

/** A thousand times a file that sets every key. */
const MAX_CONFIG_BYTES = 256 * 1024;

/**
 * Reads `config.yaml`. A missing or empty file gives the defaults, an unknown key gives a warning, and a bad
 * value throws a `TerminalError` that names the file, the key and what is allowed.
 */
export function loadConfig(file: string): { config: Config; warnings: string[] } {
  const unread = readSettings(file);
  const known: string[] = [];

  function claim(key: string): unknown {
    const given = unread.get(key);
    known.push(key);
    unread.delete(key);
    return given;
  }

  function takeHosts(): Config['hosts'] {
    const key = `${file}: defaults.hosts`;
    return readHosts(entriesOf(claim('defaults.hosts'), `${key} must hold indented`), key);
  }

  function take<Value>(name: string, kind: ValueKind<Value>, fallback: Value): Value {
    const key = `defaults.${name}`;
    const given = claim(key);
    if (isBlank(given)) return fallback;
    const value = typeof given === 'string' ? kind.read(given.trim().toLowerCase(), given.trim()) : undefined;
    if (value !== undefined) return value;
    const shown = typeof given === 'string' ? JSON.stringify(given) : 'a list or a section';
    throw invalidArgument(`${file}: ${key} must be ${kind.allowed}, not ${shown}.`);
  }

  const config: Config = {
    idleTimeoutMs: take('terminal_idle_timeout', timeout, 0),
    transcript: take('terminal_transcript', onOrOff, true),
    history: take('terminal_history', onOrOff, true),
    record: take('terminal_record', onOrOff, false),
    protocolLog: take('terminal_protocol_log', onOrOff, false),
    debugOverlay: take('terminal_debug_overlay', onOrOff, false),
    agent: take('agent', agentName, 'codex'),
    notify: take('notify', shellCommand, ''),
    hosts: takeHosts(),
    detachKey: take('terminal_detach_key', controlKey, '\x1c'),
    switchKey: take('terminal_switch_key', controlKeyOrOff, '\x1d'),
  };
  const warnings = [...unread.keys()].map((key) => {
    const hint = known.includes(`defaults.${key}`)
      ? 'Indent it under "defaults:".'
      : `The keys are ${known.join(', ')}.`;
    return `${file}: unknown key ${JSON.stringify(key)} is ignored. ${hint}`;
  });
  return { config, warnings };
}

/** The file's values by dotted key, so `defaults.agent: claude` on one line means what it says. */
function readSettings(file: string): Map<string, unknown> {
  const settings = new Map<string, unknown>();
  for (const [key, value] of entriesOf(readYaml(file), `${file} must be UTF-8 text that holds`)) {
    if (key !== 'defaults') settings.set(key, value);
    else {
      for (const [name, setting] of entriesOf(value, `${file}: defaults must hold indented`)) {
        settings.set(`defaults.${name}`, setting);
      }
    }
  }
  return settings;
}

function readYaml(file: string): unknown {
  try {
    const size = statSync(file, { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    if (size > MAX_CONFIG_BYTES) throw new Error(`it is larger than ${MAX_CONFIG_BYTES / 1024} KiB.`);
    // Text pasted from a page has no-break spaces, and the parser takes a lone CR for part of the line.
    const text = new TextDecoder()
      .decode(readFileSync(file))
      .replace(/\p{Zs}/gu, ' ')
      .replace(/\r\n?/g, '\n');
    const folded = text.replace(LINE_OR_COMMAND, (part, indent?: string) =>
      indent === undefined ? part.normalize('NFKC') : part,
    );
    // The failsafe schema leaves every value as text, so that `on` and `"on"` are the same.
    return parse(folded, { schema: 'failsafe', mapAsMap: true, merge: true, logLevel: 'error' });
  } catch (error) {
    throw invalidArgument(`${file} cannot be read: ${messageOf(error).trimEnd()}`);
  }
}

function entriesOf(section: unknown, complaint: string): [string, unknown][] {
  if (isBlank(section)) return [];
  if (!(section instanceof Map)) {
    throw invalidArgument(`${complaint} "key: value" lines, with a space after each colon.`);
  }
  return [...(section as Map<unknown, unknown>)].map(([key, value]) => [String(key).toLowerCase(), value]);
}

function isBlank(value: unknown): boolean {
  return typeof value === 'string' ? /^\s*(~|null)?\s*$/i.test(value) : (value ?? undefined) === undefined;
}
