import path from 'node:path';
import { parseArgs } from 'node:util';
import { staleReports } from './reports.js';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
const stale = staleReports(path.resolve(import.meta.dirname, '../../..'), { write: !check });

for (const file of stale) console.log(`${check ? 'Out of date' : 'Updated'}: ${file}`);
if (stale.length === 0) console.log('The API reports match the build.');
else if (check) {
  console.error('The public API has changed. If that is meant, run pnpm api and commit the reports.');
  process.exitCode = 1;
}
