import { Unicode11Addon } from '@xterm/addon-unicode11/lib/addon-unicode11.mjs';
import type { IUnicodeVersionProvider } from '@xterm/headless';

let widths: IUnicodeVersionProvider | undefined;

/** The Unicode 11 widths that the web page uses too. The addon gives them up only by registering them. */
export function unicodeWidths(): IUnicodeVersionProvider {
  if (widths) return widths;
  const register = (provider: IUnicodeVersionProvider): void => {
    widths = provider;
  };
  new Unicode11Addon().activate({ unicode: { register } });
  return unicodeWidths();
}
