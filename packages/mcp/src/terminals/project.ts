import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  inputResponse,
  type ClientCapabilities,
  type InputRequiredResult,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { invalidArgument } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';

/**
 * Makes the project's folder the process's directory, which is where new terminals start. Most clients start a server
 * there. VS Code starts it in the home directory, and tells of its open folders as MCP roots.
 */
export class Project {
  #directory: string;
  #isSettled: boolean;

  constructor(directory: string | undefined) {
    this.#directory = directory === undefined ? process.cwd() : enter(directory);
    this.#isSettled = directory !== undefined || !isNoProject(this.#directory);
  }

  get directory(): string {
    return this.#directory;
  }

  /** Comes before each call. If it returns a question, the client answers and makes the call again. */
  settle({ server }: McpServer, { mcpReq }: ServerContext): InputRequiredResult | undefined {
    if (this.#isSettled) return undefined;
    const envelope: Partial<Record<string, ClientCapabilities>> | undefined = mcpReq.envelope;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- older clients say it only when they connect
    const capabilities = envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();
    const answer = inputResponse(mcpReq.inputResponses, 'roots');
    if (capabilities?.roots && answer.kind === 'missing')
      return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
    const root =
      answer.kind === 'roots' ? answer.roots.find(({ uri }) => uri.startsWith('file:')) : undefined;
    if (root) this.#directory = enter(fileURLToPath(root.uri));
    this.#isSettled = true;
    return undefined;
  }
}

function isNoProject(directory: string): boolean {
  return directory === '/' || (existsSync(homedir()) && directory === realpathSync(homedir()));
}

function enter(directory: string): string {
  try {
    process.chdir(directory);
    return process.cwd();
  } catch (error) {
    throw invalidArgument(`Cannot work in ${directory}: ${messageOf(error)}`);
  }
}
