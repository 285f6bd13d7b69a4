import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { ApiException } from '@kubernetes/client-node';
import { temporaryDirectory } from '@termyard/testing';
import { checkShellFiles } from '@termyard/testing/shell-files';
import { expect, onTestFinished, test, vi } from 'vitest';
import { KubernetesAdapter } from '../src/index.js';
import { fatalFault } from '../src/pod-status.js';
import { faultOf, Requests } from '../src/requests.js';

const two = { spec: { containers: [{ image: 'a' }, { image: 'b' }] } };

test.for([
  [undefined, 'either an image'],
  [{ image: 'a', pod: two }, 'either an image'],
  [{ image: '' }, 'image must be'],
  [{ pod: two }, 'sidecar'],
  [{ pod: { containers: [] } }, 'pod.spec.containers'],
  [{ image: 'a', startTimeout: '5' }, 'startTimeout'],
  [{ image: 'a', orphanTimeout: 5999 }, 'orphanTimeout'],
  [{ image: 'a', cols: 0 }, 'cols'],
])('bad options are refused: %j', ([config, text]) => {
  expect(() => new KubernetesAdapter(config)).toThrow(
    expect.objectContaining({ code: 'TERMINAL_INVALID_ARGUMENT', message: expect.stringContaining(text) }),
  );
});

test('a bad kubeconfig is named, and not quoted', async () => {
  const kubeconfig = path.join(temporaryDirectory(), 'config');
  const message = () =>
    new KubernetesAdapter({ image: 'a', kubeconfig, context: 'prod' })
      .initialize()
      .catch((error) => error.message);
  expect(await message()).toContain(kubeconfig);
  writeFileSync(kubeconfig, 'token: hush\n  users: [');
  expect(await message()).toMatch(/^The kubeconfig could not be read(?![^]*hush)/);
  writeFileSync(kubeconfig, 'clusters: []');
  expect(await message()).toContain('no cluster for the context "prod"');
});

const ended = (terminated) => [{ state: { terminated } }];
const target = { type: 'DisruptionTarget', status: 'True', reason: 'PreemptionByScheduler' };

test.for([
  [{ phase: 'Running', conditions: [target] }, undefined],
  [{ phase: 'Failed', conditions: [target] }, 'evicted PreemptionByScheduler'],
  [{ phase: 'Running', containerStatuses: ended({ reason: 'OOMKilled', exitCode: 137 }) }, 'ended OOMKilled'],
  [{ phase: 'Failed', reason: 'DeadlineExceeded' }, 'ended DeadlineExceeded'],
  [{ phase: 'Pending', initContainerStatuses: ended({ reason: 'Completed', exitCode: 0 }) }, undefined],
  [{ phase: 'Failed', initContainerStatuses: ended({ reason: 'Error', exitCode: 1 }) }, 'ended Error'],
  [
    { phase: 'Pending', initContainerStatuses: [{ state: { waiting: { reason: 'ImagePullBackOff' } } }] },
    'image ImagePullBackOff',
  ],
  [
    {
      phase: 'Pending',
      containerStatuses: [{ state: { waiting: { reason: 'CreateContainerConfigError' } } }],
    },
    'rejected CreateContainerConfigError',
  ],
])('what a status means: %j', ([status, expected]) => {
  const fault = fatalFault({ status }, false);
  expect(fault && `${fault.kind} ${fault.reason}`).toBe(expected);
});

test('429 is waited out for as long as the server asks, and for a minute in all', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const times = [];
  const outcome = new Requests()
    .send('create', () => {
      times.push(Date.now());
      return Promise.reject(new ApiException(429, '', 'Too many requests', { 'retry-after': '5' }));
    })
    .catch(faultOf);
  await vi.runAllTimersAsync();
  expect(await outcome).toMatchObject({ kind: 'throttled', message: 'Too many requests' });
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(5000);
  expect(gaps.at(-2)).toBeGreaterThan(gaps[0]);
  expect(times.at(-1) - times[0]).toBeLessThanOrEqual(65_000);
});

checkShellFiles(path.resolve(import.meta.dirname, '../src'));
