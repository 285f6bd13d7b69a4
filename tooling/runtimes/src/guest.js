// Runs under Bun or Deno. Each line of its stdin is a function to call, and each line of its stdout an answer.
import process from 'node:process';
import { createInterface } from 'node:readline';
import { TerminalHost } from '@termyard/acp';
import { TerminalManager } from '@termyard/manager';
import { DaemonLink } from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';

const scope = { TerminalHost, TerminalManager, DaemonLink, connect, process, state: {} };

for await (const line of createInterface({ input: process.stdin })) {
  const { source, args } = JSON.parse(line);
  let answer;
  try {
    answer = { value: await new Function(`return (${source})`)()(scope, ...args) };
  } catch (error) {
    answer = { error: { message: error.message, code: error.code, stack: error.stack } };
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
