import vm from 'node:vm';
import { invalidArgument } from '@termyard/core/adapter';
import { linePattern, messageOf } from '@termyard/core/internal';

/** A sound pattern searches a screenful in microseconds. One that backtracks without end would stop the server. */
const SEARCH_TIMEOUT_MS = 2000;

export interface Pattern {
  regExp: RegExp;
  /** Aborts, with the reason, if a search takes too long. */
  refused: AbortSignal;
}

/** A model's pattern, in which `^` and `$` match at each line. The echo of what it has just `typed` is no match. */
export function compilePattern(written: string | undefined, typed = ''): Pattern | undefined {
  if (written === undefined) return undefined;
  const { source, ignoreCase } = linePattern(written);
  let regExp: RegExp;
  try {
    regExp = new RegExp(source, ignoreCase ? 'mi' : 'm');
  } catch (error) {
    throw invalidArgument(`pattern must be a JavaScript regular expression. ${messageOf(error)}`);
  }
  const refusal = new AbortController();
  const script = new vm.Script('text.search(pattern)');
  const context = vm.createContext({ pattern: new RegExp(regExp), text: '' });
  const search = (text: string): number => {
    if (refusal.signal.aborted) return -1;
    try {
      return script.runInContext(Object.assign(context, { text }), { timeout: SEARCH_TIMEOUT_MS }) as number;
    } catch {
      const message = 'The pattern takes too long to match. Use a simpler one, without nested repeats.';
      refusal.abort(invalidArgument(message));
      return -1;
    }
  };
  const echoes = search(typed) < 0 ? [] : typed.split(/[\r\n]+/).filter((line) => line && search(line) >= 0);
  refusal.signal.throwIfAborted();
  const withoutEchoes = (text: string): string => echoes.reduce((rest, line) => rest.replace(line, ''), text);
  return {
    regExp: Object.assign(regExp, { [Symbol.search]: (text: string) => search(withoutEchoes(text)) }),
    refused: refusal.signal,
  };
}
