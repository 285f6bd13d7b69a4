import { expect, test } from 'vitest';
import { startSite } from './support/site.js';
import { SHELL, useBrowser } from './support/tab.js';

const openTab = useBrowser({ args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] });

/** Passes the software renderer off as a graphics card, and keeps the last context. */
function pretendGpu() {
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
  };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === 'webgl2') window.lastGl = context;
    return context;
  };
}

test('it draws with WebGL, and goes on without when the context is lost', async (context) => {
  const site = await startSite();
  const tab = await openTab(context, site.broker.url, { before: (page) => page.addInitScript(pretendGpu) });
  await tab.page.locator('.xterm-screen canvas').first().waitFor();
  await tab.enter('echo dra""wn');
  await (await site.client()).waitForScreen(SHELL, /drawn/);
  expect(await tab.page.locator('.xterm-rows').count()).toBe(0);

  await tab.page.evaluate(() => window.lastGl.getExtension('WEBGL_lose_context').loseContext());
  await tab.shows(/^drawn$/m);
});
