<script lang="ts">
  import { messageOf } from '@termyard/core/internal';
  import type { Player } from 'asciinema-player';
  import { onMount } from 'svelte';
  import { link } from '../daemon/link.svelte.js';
  import { currentTheme } from '../state/settings.svelte.js';
  import { FONT } from '../terminal/emulator.js';
  import { colorsOf } from '../terminal/palettes.js';
  import { download } from './recordings.js';

  /** Longer pauses are shortened to this. */
  const LONGEST_PAUSE_SECONDS = 2;

  const { sessionId, startedAt, at }: { sessionId: string; startedAt: number; at: number | undefined } =
    $props();

  let host: HTMLElement;
  let player = $state.raw<Player>();
  let problem = $state('');

  const colors = $derived.by(() => {
    const { foreground, background, palette = [] } = colorsOf(currentTheme());
    const named = [...Object.entries({ foreground, background }), ...palette.entries()];
    return named.map(([name, color]) => `--term-color-${name}: ${color}`).join('; ');
  });

  async function start(signal: AbortSignal): Promise<void> {
    if (!link.client) throw new Error('The page is disconnected.');
    const [{ create }, { data, hasTooManyMarkers }] = await Promise.all([
      import('./player.js'),
      download(link.client, { sessionId, startedAt }, signal),
    ]);
    signal.throwIfAborted();
    player = create({ data }, host, {
      autoPlay: true,
      controls: true,
      fit: 'both',
      idleTimeLimit: LONGEST_PAUSE_SECONDS,
      startAt: at === undefined ? 0 : (at - startedAt) / 1000,
      terminalFontFamily: FONT,
      theme: 'termyard',
      ...(hasTooManyMarkers && { markers: [] }),
    });
    player.el.focus();
  }

  onMount(() => {
    const stop = new AbortController();
    start(stop.signal).catch((error: unknown) => (problem = messageOf(error)));
    return () => {
      stop.abort();
      void player?.pause().catch(() => undefined);
      player?.dispose();
    };
  });
</script>

{#if problem}
  <p class="error" role="alert">{problem}</p>
{:else if !player}
  <p class="muted">Loading…</p>
{/if}
<!-- The player has colours of its own, which only a rule for its element overrides. -->
<svelte:element this={'style'}>{`.ap-player.asciinema-player-theme-termyard { ${colors} }`}</svelte:element>
<div bind:this={host}></div>

<style>
  p {
    padding: 10px 13px;
  }

  div {
    flex: 1;
    min-height: 0;
  }
</style>
