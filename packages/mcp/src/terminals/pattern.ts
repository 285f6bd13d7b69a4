import vm from 'node:vm';
import { invalidArgument } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';

/** A sound pattern searches a screenful in microseconds. One that backtracks without end would stop the server. */
const SEARCH_TIMEOUT_MS = 2000;

/** A model's pattern, in which `^` and `$` match at each line. If a search takes too long, it aborts `wait`. */
export function compilePattern(source: string, wait: AbortController): RegExp {
  let pattern: RegExp;
  try {
    pattern = new RegExp(source, 'm');
  } catch (error) {
    throw invalidArgument(`pattern must be a JavaScript regular expression. ${messageOf(error)}`);
  }
  const script = new vm.Script('text.search(pattern)');
  const context = vm.createContext({ pattern: new RegExp(pattern), text: '' });
  return Object.assign(pattern, {
    [Symbol.search](text: string): number {
      try {
        return script.runInContext(Object.assign(context, { text }), {
          timeout: SEARCH_TIMEOUT_MS,
        }) as number;
      } catch {
        wait.abort(
          invalidArgument('The pattern takes too long to match. Use a simpler one, without nested repeats.'),
        );
        return -1;
      }
    },
  });
}
