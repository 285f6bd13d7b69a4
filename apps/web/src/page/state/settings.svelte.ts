import { MediaQuery } from 'svelte/reactivity';
import * as z from 'zod/mini';
import { load, save } from './storage.js';

export const FONT_SIZES = [10, 11, 12, 13, 14, 15, 16, 18, 20, 24];

const fields = z.object({
  theme: z.catch(z.enum(['system', 'light', 'dark']), 'system'),
  fontSize: z.catch(z.literal(FONT_SIZES), 13),
  screenReader: z.catch(z.boolean(), false),
});

/** This browser's preferences. */
export const settings = $state(z.catch(fields, fields.parse({})).parse(load('localStorage', 'settings')));

export function saveSettings(): void {
  save('localStorage', 'settings', settings);
}

const prefersDark = new MediaQuery('prefers-color-scheme: dark');

export function currentTheme(): 'light' | 'dark' {
  if (settings.theme !== 'system') return settings.theme;
  return prefersDark.current ? 'dark' : 'light';
}

export const phone = new MediaQuery('max-width: 720px');
