import { needs } from '@termyard/testing';
import { launchBrowser } from '@termyard/testing/browser';
import { afterAll, expect, onTestFinished } from 'vitest';

/** Gives `openTab`, whose tabs share one Chromium for the test file. */
export function useBrowser(options?) {
  let browser;
  afterAll(async () => (await browser)?.close());

  return async function openTab(context, url, { before, ...settings } = {}) {
    needs(context, 'chromium');
    browser ??= launchBrowser(options);
    const profile = await (await browser).newContext({ viewport: { width: 1100, height: 640 }, ...settings });
    const page = await profile.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (line) => /Content Security|Trusted|callback threw/.test(line.text()) && faults.push(line.text()),
    );
    onTestFinished(async () => {
      await profile.close();
      expect(faults).toEqual([]);
    });
    await before?.(page);
    await page.goto(url);
    return tabOf(page);
  };
}

function tabOf(page) {
  const pane = (id) =>
    id ? page.getByRole('region', { name: id, exact: true }) : page.locator('section.focused');
  /** The rows that are drawn. */
  const screen = async (id?) =>
    (await pane(id).locator('.xterm-rows > div').allTextContents())
      .map((row) => row.replaceAll('\u00a0', ' ').trimEnd())
      .join('\n')
      .trimEnd();
  return {
    page,
    pane,
    screen,
    button: (name) => page.getByRole('button', { name, exact: true }),
    shows: (pattern, id?) => expect.poll(() => screen(id)).toMatch(pattern),
    lists: (pattern) => expect.poll(() => page.getByRole('navigation').innerText()).toMatch(pattern),
    says: (pattern) => expect.poll(() => page.locator('body').innerText()).toMatch(pattern),
    paneIds: () => page.getByRole('region').evaluateAll((panes) => panes.map((one) => one.ariaLabel)),
    /** Headless tabs are never hidden. A hidden one gets this event. */
    setVisibility: (value) =>
      page.evaluate((state) => {
        Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      }, value),
    row: (name) => page.getByRole('navigation').getByRole('button', { name: new RegExp(`^${name}\\b`) }),
    enter: (line) => page.keyboard.type(`${line}\n`),
  };
}

export const PROMPT = /\$$/;
export const SHELL = 'default::shell-1';
