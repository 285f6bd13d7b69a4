import { connect } from '@termyard/sessiond-client/node';

export const connectClient = () => connect({ name: 'bench', autoStart: false });

/** The built command's daemon with the default settings, so with transcripts and saved screens, and a client. */
export async function startDaemon(sandbox) {
  const daemon = await sandbox.startDaemon();
  return { daemon, client: await connectClient() };
}
