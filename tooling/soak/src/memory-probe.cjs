// Loaded into the daemon. Resident size follows the allocator's moods, so the soak asks what is still reachable.
const [fs, os, v8] = ['fs', 'os', 'v8'].map((name) => process.getBuiltinModule(name));

const reachableBytes = () => {
  const file = v8.writeHeapSnapshot(`${os.tmpdir()}/${process.pid}.heapsnapshot`);
  const { snapshot, nodes } = JSON.parse(fs.readFileSync(file, 'utf8'));
  fs.rmSync(file);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((name) => fields.indexOf(name));
  // Compiled code grows for as long as functions go on getting hot. Only a snapshot tells all that belongs to it.
  const code = types[type].indexOf('code');
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (nodes[at + type] !== code) bytes += nodes[at + size];
  return bytes;
};

if (process.send) process.on('message', () => process.send(reachableBytes()));

module.exports = { reachableBytes };
