<script lang="ts">
  import type { Terminal } from '@xterm/xterm';
  import { onMount, tick } from 'svelte';
  import { currentTheme } from '../state/settings.svelte.js';
  import { coloredLines, type Run } from '../terminal/lines.js';
  import { colorsOf } from '../terminal/palettes.js';

  const ROWS = 200;
  const REFRESH_MS = 100;

  /** The last lines of a terminal that is too wide for its pane, wrapped anew. The terminal keeps its true size beneath. */
  const { terminal, onclick }: { terminal: Terminal; onclick: () => void } = $props();

  let element: HTMLElement | null = null;
  let lines = $state.raw<Run[][]>([]);
  let timer: number | undefined;

  async function refresh(): Promise<void> {
    timer = undefined;
    const isAtEnd = element && element.scrollHeight - element.scrollTop - element.clientHeight < 4;
    lines = coloredLines(terminal.buffer.normal, ROWS, colorsOf(currentTheme()).palette ?? []);
    await tick();
    if (isAtEnd) element?.scrollTo(0, element.scrollHeight);
  }

  $effect(() => void refresh());
  onMount(() => {
    const listener = terminal.onWriteParsed(() => (timer ??= setTimeout(refresh, REFRESH_MS)));
    return () => {
      listener.dispose();
      clearTimeout(timer);
    };
  });
</script>

<!-- A screen reader has the terminal itself. -->
<div
  class="wrapped"
  aria-hidden="true"
  bind:this={element}
  onclick={() => getSelection()?.type === 'Range' || onclick()}
>
  {#each lines as runs, y (y)}
    <p>
      {#each runs as { text, color, bold }, x (x)}<span class={{ bold }} style:color>{text}</span>{/each}
    </p>
  {/each}
</div>

<style>
  div {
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

  p {
    min-height: 1lh;
    white-space: pre-wrap;
    word-break: break-all;
  }

  .bold {
    font-weight: 700;
  }
</style>
