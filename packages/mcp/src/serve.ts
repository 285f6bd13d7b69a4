import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { deferred } from '@termyard/core/internal';
import type { ClientOptions, SessiondClient } from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';
import { Project } from './terminals/project.js';
import { chooseShell } from './terminals/shell.js';
import { Workspace } from './terminals/workspace.js';
import { tools } from './tools/index.js';

export interface McpOptions {
  /** Reaches the daemon, at the first call of a tool and after a lost connection. It should pass its options on, since they carry the client's id. The default is `connect` of `@termyard/sessiond-client/node`. */
  connect?: ((options: ClientOptions) => Promise<SessiondClient>) | undefined;
  /** The project's folder, which becomes the process's directory. The default is the current one, or where that is the home directory or `/`, the client's first root. */
  cwd?: string | undefined;
  /** The shell of new terminals, as a name or a path. The default is `$SHELL` if that is bash or zsh, else bash. */
  shell?: string | undefined;
  /** A command that leads to a shell, such as `docker exec -it dev sh`. Every terminal is there, and no tool reaches any other. */
  in?: string | undefined;
  /** `connect` reaches another machine, so this one's `$SHELL` says nothing of the terminals. */
  remote?: boolean | undefined;
  /** The version that the server reports to its client. */
  version?: string | undefined;
}

/** Room for a command of 16 MiB in JSON. The SDK ends the connection past this. */
const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

const INSTRUCTIONS =
  'Real terminals that keep their state, and that the user can watch and take over. Start with terminal_run. ' +
  'For a password, ask the user to type it: they take over with `termyard attach ID --take` or in `termyard web`.';

/** Serves the terminal tools on stdin and stdout, for one project's workspace, until stdin ends. */
export async function serveMcp(options: McpOptions = {}): Promise<void> {
  const workspace = new Workspace(new Project(options.cwd), chooseShell(options), ({ id, autoStart }) =>
    (options.connect ?? connect)({
      // Left out where they say nothing, so that they do not hide the settings of a caller's `connect`.
      ...(id !== undefined && { id }),
      ...(!autoStart && { autoStart }),
      name: `MCP agent ${process.pid}`,
      kind: 'agent',
    }),
  );
  const ended = deferred();

  class Transport extends StdioServerTransport {
    override close(): Promise<void> {
      // First, because closing aborts the calls in flight, and a client that leaves has not cancelled its commands.
      workspace.close().then(ended.resolve, ended.reject);
      return super.close();
    }
  }

  const createServer = (): McpServer => {
    const server = new McpServer(
      { name: 'termyard', version: options.version ?? '0.0.0' },
      { instructions: INSTRUCTIONS },
    );
    for (const register of tools) register(server, workspace);
    return server;
  };
  serveStdio(createServer, {
    transport: new Transport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES }),
  });
  await ended.promise;
}
