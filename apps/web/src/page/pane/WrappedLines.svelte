<script lang="ts">
  import type { Terminal } from '@xterm/xterm';
  import { onMount } from 'svelte';
  import { currentTheme } from '../state/settings.svelte.js';
  import { coloredLines, type Run } from '../terminal/lines.js';
  import { colorsOf } from '../terminal/palettes.js';

  const ROWS = 200;
  const REFRESH_MS = 100;

  /** The last lines of a terminal that is too wide for its pane, wrapped anew. The terminal keeps its true size beneath. */
  const { terminal, onclick }: { terminal: Terminal; onclick: () => void } = $props();

  let lines = $state.raw<Run[][]>([]);
  let timer: number | undefined;

  function refresh(): void {
    timer = undefined;
    lines = coloredLines(terminal.buffer.normal, ROWS, colorsOf(currentTheme()).palette ?? []);
  }

  $effect(refresh);
  onMount(() => {
    const listener = terminal.onWriteParsed(() => (timer ??= setTimeout(refresh, REFRESH_MS)));
    return () => {
      listener.dispose();
      clearTimeout(timer);
    };
  });
</script>

<!-- A screen reader has the terminal itself. -->
<div class="wrapped" aria-hidden="true" onclick={() => getSelection()?.type === 'Range' || onclick()}>
  <div class="lines">
    {#each lines as runs, y (y)}
      <p>
        {#each runs as { text, color, bold }, x (x)}<span class={{ bold }} style:color>{text}</span>{/each}
      </p>
    {/each}
  </div>
</div>

<style>
  /* A reversed column stays scrolled to its end. */
  .wrapped {
    display: flex;
    flex-direction: column-reverse;
    position: absolute;
    z-index: 11;
    inset: 0;
    padding: 8px 6px 4px 12px;
    overflow-y: auto;
    background: var(--surface);
    font: 11px/1.35 var(--mono);
    font-variant-ligatures: none;
    scrollbar-width: thin;
  }

  .lines {
    margin-bottom: auto;
  }

  p {
    min-height: 1lh;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .bold {
    font-weight: 700;
  }
</style>
