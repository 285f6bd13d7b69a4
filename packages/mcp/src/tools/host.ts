import {
  CLIENT_INFO_META_KEY,
  type Implementation,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';

/** How the calling client passes a result on to its model. */
export interface Host {
  /** The longest output that it shows whole, with room for the line of status. */
  maxBytes: number;
  /** Given `structuredContent`, it shows the model that, as escaped JSON, and drops the text. */
  showsFields: boolean;
}

/** By the name that each gives itself. MCP has no way to ask. */
const KNOWN: [RegExp, Host][] = [
  [/^claude-code$/, { maxBytes: 30_000, showsFields: true }],
  // It cuts the middle from about 10,000 bytes on, with some models.
  [/^codex/, { maxBytes: 9000, showsFields: true }],
  // It moves a result of over 8,192 bytes to a file.
  [/^(?:Visual Studio Code|Code - OSS|code-server|VSCodium)/, { maxBytes: 7000, showsFields: true }],
];
const OTHER: Host = { maxBytes: 30_000, showsFields: false };

export function hostOf({ server }: McpServer, { mcpReq }: ServerContext): Host {
  const envelope: Partial<Record<string, Implementation>> | undefined = mcpReq.envelope;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- older clients say it only when they connect
  const name = (envelope?.[CLIENT_INFO_META_KEY] ?? server.getClientVersion())?.name ?? '';
  return KNOWN.find(([pattern]) => pattern.test(name))?.[1] ?? OTHER;
}
