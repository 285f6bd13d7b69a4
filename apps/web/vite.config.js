import path from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const here = (file) => path.join(import.meta.dirname, file);

/**
 * The player fills two elements with its own constant markup, which Trusted Types refuse. They get a policy that no
 * other module can reach. The build fails if a new version has other such places, which someone must then read.
 */
const trustPlayersMarkup = {
  name: 'trust-players-markup',
  transform(code, id) {
    if (!id.includes('/asciinema-player/') || !code.includes('innerHTML')) return undefined;
    const trusting = code.replace(
      /\b(t\.innerHTML = )(html);|\b(symbol\.innerHTML = )(content);/g,
      '$1$3trusted($2$4);',
    );
    if (/innerHTML(?! = trusted\()/.test(trusting))
      this.error('The player sets HTML in a place that is not known.');
    return `const policy = globalThis.trustedTypes?.createPolicy('player', { createHTML: (html) => html });
      const trusted = (html) => policy?.createHTML(html) ?? html;
      ${trusting}`;
  },
};

export default defineConfig({
  root: here('src/page'),
  cacheDir: here('node_modules/.vite'),
  plugins: [svelte({ configFile: here('svelte.config.js') }), trustPlayersMarkup],
  build: {
    outDir: here('dist/page'),
    emptyOutDir: true,
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licenses.md' },
  },
});
