// The first process in a network namespace. It keeps the namespace alive until its stdin ends, and passes a loopback
// port on to the stand-in model's Unix socket, since files are all that the namespace shares with the test.
import { execFileSync } from 'node:child_process';
import { createConnection, createServer } from 'node:net';
import { pipeline } from 'node:stream';

const [ip, socket] = process.argv.slice(2);
execFileSync(ip, ['link', 'set', 'lo', 'up']);
const server = createServer((agent) => pipeline(agent, createConnection(socket), agent, () => undefined));
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
process.stdin.on('close', () => process.exit()).resume();
