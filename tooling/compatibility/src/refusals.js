// Attempts that an older daemon cannot serve. Each takes the result of `mix`, and gives what the user is told.
import { expect } from 'vitest';

export const library =
  (attempt) =>
  async ({ connect }) => {
    const error = await connect()
      .then(attempt)
      .then(
        () => undefined,
        (error) => error,
      );
    expect(error).toMatchObject({ name: 'OutdatedDaemonError', code: 'TERMINAL_UNSUPPORTED' });
    return error.message;
  };

export const command =
  (...args) =>
  async ({ termyard }) => {
    const { failed, stdout, stderr } = await termyard(...args);
    expect({ failed, stdout }).toEqual({ failed: true, stdout: '' });
    return stderr;
  };

export const mcp =
  (name, input) =>
  async ({ tool }) => {
    const { isError, content } = await tool(name, input);
    expect(isError).toBe(true);
    return content[0].text;
  };
