// Loaded into the daemon. Writes down the processor time of each long turn of its event loop, which is how long a key
// for another session could have waited. Unlike the clock, that does not depend on what else the machine is doing.
const { appendFileSync, openSync, readSync } = process.getBuiltinModule('node:fs');

const LONG_MS = 3;
const schedule = openSync('/proc/thread-self/schedstat', 'r');
const buffer = Buffer.alloc(64);

function threadMs() {
  // This has the kernel bring its count up to date.
  process.cpuUsage();
  return Number.parseInt(buffer.toString('latin1', 0, readSync(schedule, buffer, 0, buffer.length, 0))) / 1e6;
}

let last = threadMs();
setInterval(() => {
  const turnMs = threadMs() - last;
  if (turnMs > LONG_MS) appendFileSync(`${process.env.HOME}/turns`, `${turnMs}\n`);
  last = threadMs();
}, 1).unref();
