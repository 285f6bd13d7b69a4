import path from 'node:path';
import { checkShellFiles } from '@termyard/testing/shell-files';

checkShellFiles(path.resolve(import.meta.dirname, '../src'));
