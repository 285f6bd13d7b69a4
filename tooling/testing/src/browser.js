import { chromium } from 'playwright-core';
import { findProgram } from './programs.js';

/** Without these, Chromium calls its maker's servers at every start. */
const OFFLINE_FLAGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/**
 * Starts the Chromium on PATH, headless and with an empty profile. The caller closes it.
 * A test calls `needs(context, 'chromium')` first.
 */
export function launchBrowser({ args = ['--disable-gpu'] } = {}) {
  const executablePath = findProgram('chromium');
  if (!executablePath) throw new Error('chromium is not on PATH.');
  return chromium.launch({ executablePath, args: [...OFFLINE_FLAGS, ...args] });
}
