// Loaded into the daemon. Resident size follows the allocator's moods, so the soak asks what is still reachable.
const reachableBytes = () => {
  // The buffers that one collection finds dead are counted until the next begins.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
};

if (process.send) process.on('message', () => process.send(reachableBytes()));

module.exports = { reachableBytes };
