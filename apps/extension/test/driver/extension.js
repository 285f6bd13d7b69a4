// A third party's extension, bundled as its author would bundle it. It runs the functions that tests send it.
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import * as bridge from '@termyard/adapter-vscode';
import { TerminalManager } from '@termyard/manager';
import * as vscode from 'vscode';

export function activate(context) {
  const scope = { vscode, bridge, TerminalManager, context, state: {} };
  const socket = connect(process.env.TERMYARD_TEST_DRIVER);
  socket.on('error', () => undefined);
  createInterface({ input: socket }).on('line', async (line) => {
    const { id, source, args } = JSON.parse(line);
    let answer;
    try {
      answer = { value: await new Function(`return (${source})`)()(scope, ...args) };
    } catch (error) {
      answer = {
        error: { name: error.name, message: error.message, code: error.code, result: error.result },
      };
    }
    socket.write(`${JSON.stringify({ id, ...answer })}\n`);
  });
}
