import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

test("the ACP client shows its agent's terminal", async () => {
  const client = fileURLToPath(new URL('../acp/client.js', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [client, 'echo hi; exit 3']);
  expect(stdout).toBe('$ echo hi; exit 3\nhi\r\nagent: It ended with code 3, after 3 characters.\n');
});
