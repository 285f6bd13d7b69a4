// Loaded into the daemon. Resident size follows the allocator's moods, so the soak asks what is still reachable.
const reachableBytes = () => {
  // The buffers that one collection finds dead are counted until the next begins.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  // Compiled code grows for as long as functions go on getting hot.
  const code = process.getBuiltinModule('node:v8').getHeapCodeStatistics();
  return heapUsed + arrayBuffers - code.code_and_metadata_size - code.bytecode_and_metadata_size;
};

if (process.send) process.on('message', () => process.send(reachableBytes()));

module.exports = { reachableBytes };
