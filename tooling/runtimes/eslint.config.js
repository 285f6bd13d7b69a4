import { preset } from '@termyard/eslint';

export default preset(import.meta.dirname);
