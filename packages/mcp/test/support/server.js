// The server as a program, for a client to start. Its one argument is the command that runs a daemon, in JSON.
import { connect } from '@termyard/sessiond-client/node';
import { serveMcp } from '../../dist/index.js';

const daemonCommand = JSON.parse(process.argv[2]);
await serveMcp({ connect: (options) => connect({ ...options, daemonCommand }) });
