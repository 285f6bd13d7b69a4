import fc from 'fast-check';

export const bytesOf = (data) =>
  typeof data === 'string' ? new TextEncoder().encode(data) : Uint8Array.from(data);
export const textOf = (bytes) => Buffer.from(bytes).toString();
export const join = (parts) => Uint8Array.from(Buffer.concat(parts.map(bytesOf)));

export const cuts = fc.array(fc.nat(), { maxLength: 12 });

export function split(bytes, points) {
  const edges = [0, ...points.map((point) => point % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return edges.slice(1).map((end, index) => bytes.subarray(edges[index], end));
}

export const eachByte = (bytes) => Array.from(bytes, (byte) => Uint8Array.of(byte));

/** The same cases on every run. SEED and RUNS try others. */
export const seeded = (numRuns) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: numRuns * Number(process.env.RUNS ?? 1),
});
