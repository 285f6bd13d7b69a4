import { ProcessTable } from '../table.js';
import { readProcess } from './entry.js';
import { listProc } from './proc.js';

export function scanProc(): ProcessTable {
  return new ProcessTable(listProc('').flatMap((pid) => readProcess(pid) ?? []));
}
