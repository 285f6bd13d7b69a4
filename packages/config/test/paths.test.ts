import path from 'node:path';
import { expect, test } from 'vitest';
import { daemonPaths } from '../src/paths.js';

test('everything is under ~/.termyard, and an empty variable counts as unset', () => {
  expect(daemonPaths({ HOME: '/home/a', TERMYARD_HOME: '', WORKSET_SESSIOND_SOCKET: '' })).toEqual({
    home: '/home/a/.termyard',
    configFile: '/home/a/.termyard/config.yaml',
    socket: '/home/a/.termyard/sessiond.sock',
    stateDirectory: '/home/a/.termyard',
    logFile: '/home/a/.termyard/sessiond.log',
  });
});

test('a relative TERMYARD_HOME is made absolute', () => {
  expect(daemonPaths({ TERMYARD_HOME: 'yard' }, '/run/a.sock').home).toBe(path.resolve('yard'));
});

test('a daemon on another socket shares the config, and has a state folder of its own', () => {
  const env = { TERMYARD_HOME: '/yard', WORKSET_SESSIOND_SOCKET: '/run/dev.sock' };
  // Users' saved sessions are found by this name, so it must never change.
  expect(daemonPaths(env)).toMatchObject({
    configFile: '/yard/config.yaml',
    stateDirectory: '/yard/daemons/dev-eb0bc333b4bb',
  });
  expect(daemonPaths(env, '/other/dev.sock').stateDirectory).not.toBe(daemonPaths(env).stateDirectory);
  expect(daemonPaths(env, '/yard/./sessiond.sock').stateDirectory).toBe('/yard');
});

test('a socket path is measured in bytes, and refused if the system would cut it short', () => {
  expect(daemonPaths({}, `/${'e'.repeat(60)}`).socket).toHaveLength(61);
  expect(() => daemonPaths({}, `/${'é'.repeat(60)}`)).toThrow(/too long: it has 121 bytes/);
});
