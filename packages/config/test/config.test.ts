import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryDirectory } from '@termyard/testing';
import { expect, test } from 'vitest';
import { loadConfig } from '../src/config.js';

const sample = readFileSync(new URL('fixtures/config-v1.yaml', import.meta.url), 'utf8');
const defaults = {
  idleTimeoutMs: 0,
  transcript: true,
  history: true,
  record: false,
  protocolLog: false,
  debugOverlay: false,
  agent: 'codex',
  notify: '',
  hosts: new Map(),
  detachKey: '\x1c',
  switchKey: '\x1d',
};

function load(content) {
  const file = path.join(temporaryDirectory(), 'config.yaml');
  if (content !== undefined) writeFileSync(file, content);
  return loadConfig(file);
}

test.each([
  undefined,
  '',
  '\ufeff',
  '# nothing\n',
  '---\n',
  'defaults:\n',
  'defaults: {}',
  'defaults:\n  agent:\n',
  'defaults:\n  agent: ~\n',
])('%j gives the defaults', (content) => expect(load(content)).toEqual({ config: defaults, warnings: [] }));

test.each([
  ['as it is', sample],
  ['with a BOM and CRLF', `\ufeff${sample.replaceAll('\n', '\r\n')}`],
  ['with CR alone', sample.replaceAll('\n', '\r')],
  ['with no-break spaces', sample.replaceAll(' ', '\u00a0')],
  ['with quotes', sample.replace(/: (.+)/g, ': "$1"')],
  ['in capitals', sample.toUpperCase()],
  ['with comments and trailing spaces', sample.replace(/: (.+)/g, ':   $1  # why ')],
  ['with dotted keys', sample.replace('defaults:\n', '').replace(/^ {2}/gm, 'defaults.')],
])('a file with every key reads the same %s', (_, content) => {
  expect(load(content)).toEqual({
    config: {
      idleTimeoutMs: 5_400_000,
      transcript: false,
      history: true,
      record: true,
      protocolLog: true,
      debugOverlay: true,
      agent: 'claude',
      notify: '',
      hosts: new Map(),
      detachKey: '\x1d',
      switchKey: '\x1d',
    },
    warnings: [],
  });
});

test.each([
  ['30m', 1_800_000],
  ['1h 30m', 5_400_000],
  ['1.5h', 5_400_000],
  ['90 seconds', 90_000],
  ['500ms', 500],
  ['2 Days', 172_800_000],
  ['0', 0],
  ['0s', 0],
  ['Off', 0],
])('an idle timeout of %s is %d ms', (text, ms) =>
  expect(load(`defaults:\n  terminal_idle_timeout: ${text}`).config.idleTimeoutMs).toBe(ms),
);

test.each([
  ['C-a', '\x01'],
  ['ctrl+Q', '\x11'],
  ['^]', '\x1d'],
  ['Ctrl-\\', '\x1c'],
])('the detach key may be %s', (text, key) => {
  expect(load(`defaults:\n  terminal_detach_key: ${text}`).config.detachKey).toBe(key);
});

test.each([
  ['terminal_idle_timeout', '30', 'a duration with a unit'],
  ['terminal_idle_timeout', '-5m', 'a duration with a unit'],
  ['terminal_idle_timeout', '1,5h', 'a duration with a unit'],
  ['terminal_idle_timeout', '1h30', 'a duration with a unit'],
  ['terminal_record', 'maybe', 'on or off, not "maybe"'],
  ['terminal_record', '[on]', 'on or off, not a list'],
  ['agent', 'emacs', 'codex, claude or gemini'],
  ['notify', 'on', 'a shell command'],
  ['notify', '[say, hello]', 'a shell command'],
  ['terminal_detach_key', 'C-m', 'Ctrl with a letter'],
])('%s: %s names the file, the key and what is allowed', (key, value, allowed) => {
  expect(() => load(`defaults:\n  ${key}: ${value}`)).toThrow(
    `config.yaml: defaults.${key} must be ${allowed}`,
  );
});

test.each([
  ['tabs', 'defaults:\n\tagent: claude', /config.yaml cannot be read: Tabs .* line 2/],
  ['a repeated key', 'defaults:\n  agent: claude\n  agent: codex', /unique at line 3/],
  ['no space after a colon', 'defaults:\n  agent:claude', /space after each colon/],
  ['UTF-16', Buffer.from(`\ufeff${sample}`, 'utf16le'), /UTF-8/],
  ['a huge file', '#'.repeat(300_000), /larger than 256 KiB/],
])('%s is refused with the cause', (_, content, message) => expect(() => load(content)).toThrow(message));

test.each([
  ['notify-send Termyard "$TERMYARD_TEXT"', 'notify-send Termyard "$TERMYARD_TEXT"'],
  ['\'say "Look: $TERMYARD_TEXT"\'', 'say "Look: $TERMYARD_TEXT"'],
  ['|\n    First\n    Second\n', 'First\nSecond'],
  ['say 好；30 ℃', 'say 好；30 ℃'],
  ['|\n    say …\n\n    say ㎡\n  agent： ｃｌａｕｄｅ', 'say …\n\nsay ㎡'],
  ['Off', ''],
])('notify: %s is kept as it was written', (text, command) => {
  expect(load(`defaults:\n  notify: ${text}`).config.notify).toBe(command);
});

test('unknown and misplaced keys warn, and the rest counts', () => {
  const { config, warnings } = load('terminal_record: on\ndefaults:\n  agnet: x\n  agent: claude\n');
  expect(config).toEqual({ ...defaults, agent: 'claude' });
  expect(warnings).toEqual([
    expect.stringMatching(/config.yaml: unknown key "terminal_record".*under "defaults:"/),
    expect.stringMatching(/"defaults.agnet".*defaults.agent/),
  ]);
});

test.each([
  'defaults:\n  hosts:\n    build: ssh -J Gate build\n    gpu-1: ssh gpu\n',
  'defaults:\n  hosts: { Build: "ssh -J Gate build", gpu-1: ssh gpu, old: off }\n',
  'defaults.hosts:\r\n  build:   ssh -J Gate build  # why\r\n  gpu-1: >\r\n    ssh\r\n    gpu\r\n',
])('reads the hosts of %j', (content) => {
  expect([...load(content).config.hosts]).toEqual([
    ['build', 'ssh -J Gate build'],
    ['gpu-1', 'ssh gpu'],
  ]);
});

test.each([
  ['ssh build', 'defaults.hosts must hold indented "key: value" lines'],
  ['[build]', 'defaults.hosts must hold indented "key: value" lines'],
  ['{ build: }', 'defaults.hosts.build must be a command of one line, such as "ssh build"'],
  ['{ build: [ssh, build] }', 'defaults.hosts.build must be a command'],
  ['{ build: "ssh\\nbuild" }', 'defaults.hosts.build must be a command'],
  ['{ my box: ssh box }', '"my box" cannot name a machine'],
  ['{ local: ssh box }', '"local" is this machine'],
  ['{ a: ssh a, A: ssh b }', 'has "a" twice'],
  [`{ ${Array.from({ length: 33 }, (_, at) => `h${at}: ssh h`).join(', ')} }`, 'the limit is 32'],
])('refuses the hosts %s', (hosts, message) => {
  expect(() => load(`defaults:\n  hosts: ${hosts}\n`)).toThrow(message);
});

test("a host's command is taken as it is written, and its name as the plain letters", () => {
  const { config } = load('defaults:\n  hosts:\n    ｇｐｕ: ssh -i ~/№１；/key gpu\n');
  expect([...config.hosts]).toEqual([['gpu', 'ssh -i ~/№１；/key gpu']]);
});
