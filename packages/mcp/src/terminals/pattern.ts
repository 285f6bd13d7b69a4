import { compileLinePattern, guardedSearch } from '@termyard/core/internal';

export interface Pattern {
  regExp: RegExp;
  /** Aborts, with the reason, if a search takes too long. */
  refused: AbortSignal;
}

/** A model's pattern, in which `^` and `$` match at each line. The echo of what it has just `typed` is no match. */
export function compilePattern(written: string | undefined, typed = ''): Pattern | undefined {
  if (written === undefined) return undefined;
  const regExp = compileLinePattern(written, 'pattern');
  const refusal = new AbortController();
  const search = (text: string): number => {
    if (refusal.signal.aborted) return -1;
    try {
      return guardedSearch(text, regExp);
    } catch (error) {
      refusal.abort(error);
      return -1;
    }
  };
  const echoes = search(typed) < 0 ? [] : typed.split(/[\r\n]+/).filter((line) => line && search(line) >= 0);
  refusal.signal.throwIfAborted();
  const withoutEchoes = (text: string): string => echoes.reduce((rest, line) => rest.replace(line, ''), text);
  return {
    regExp: Object.assign(new RegExp(regExp), {
      [Symbol.search]: (text: string) => search(withoutEchoes(text)),
    }),
    refused: refusal.signal,
  };
}
