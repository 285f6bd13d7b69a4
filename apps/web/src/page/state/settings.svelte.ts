import { MediaQuery } from 'svelte/reactivity';
import * as v from 'valibot';
import { load, save } from './storage.js';

export const FONT_SIZES = [10, 11, 12, 13, 14, 15, 16, 18, 20, 24];

const fields = v.object({
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  fontSize: v.fallback(v.picklist(FONT_SIZES), 13),
  notify: v.fallback(v.boolean(), false),
  screenReader: v.fallback(v.boolean(), false),
});

/** This browser's preferences. */
export const settings = $state(load('localStorage', 'settings', fields) ?? v.getFallbacks(fields));

export function saveSettings(): void {
  save('localStorage', 'settings', settings);
}

const prefersDark = new MediaQuery('prefers-color-scheme: dark');

export function currentTheme(): 'light' | 'dark' {
  if (settings.theme !== 'system') return settings.theme;
  return prefersDark.current ? 'dark' : 'light';
}

/** Upright, or on its side. */
export const phone = new MediaQuery('(max-width: 720px), (max-height: 500px) and (pointer: coarse)');
export const touchScreen = new MediaQuery('pointer: coarse');
