import type { ViewerOptions } from '@termyard/sessiond-client';
import { currentTheme } from '../state/settings.svelte.js';
import { colorsOf } from './palettes.js';

/** What programs are told of the page's terminals. */
export function describeTerminal(): Pick<ViewerOptions, 'colors' | 'features'> {
  return { colors: colorsOf(currentTheme()), features: { kittyKeyboard: true } };
}
