<script lang="ts">
  import type { SessionInfo, Size } from '@termyard/sessiond-client';
  import type { Terminal } from '@xterm/xterm';
  import { onMount, untrack } from 'svelte';
  import { link } from '../daemon/link.svelte.js';
  import Gutter from '../marks/Gutter.svelte';
  import { heldByMe, heldByOther } from '../state/describe.js';
  import { layout } from '../state/layout.svelte.js';
  import { overlays } from '../state/overlays.svelte.js';
  import { currentTheme, phone, settings } from '../state/settings.svelte.js';
  import { report } from '../state/toast.svelte.js';
  import { openEmulator } from '../terminal/emulator.js';
  import { Feed } from '../terminal/feed.js';
  import { Fitting } from '../terminal/fitting.js';
  import { isFocusReport, sealPaste, withControl } from '../terminal/input.js';
  import { colorsOf, PALETTES } from '../terminal/palettes.js';
  import { describeTerminal } from '../terminal/profile.js';
  import DebugOverlay from './DebugOverlay.svelte';
  import KeyBar from './KeyBar.svelte';
  import SearchBar from './SearchBar.svelte';

  /** A drag of the window's edge becomes one resize, not hundreds. */
  const SETTLE_MS = 50;

  const { session, focused }: { session: SessionInfo; focused: boolean } = $props();

  let host: HTMLElement;
  let fitting: Fitting;
  let terminal = $state.raw<Terminal>();
  let feed = $state.raw<Feed>();
  let box = $state.raw<DOMRectReadOnly>();
  let visibility = $state(document.visibilityState);
  let hasTyped = $state(false);
  let control = $state(false);
  let refills = $state(0);

  // Effects depend on these, and not on `session`, which is a new object at every change.
  const id = $derived(session.id);
  const createdAt = $derived(session.createdAt);
  const writable = $derived(
    link.mayControl && !!link.client && !!feed && session.state !== 'exited' && !heldByOther(session),
  );
  /** A watcher sets neither the size nor the pace. An agent's terminal is watched until it is taken or typed in. */
  const watch = $derived(
    !link.mayControl ||
      visibility === 'hidden' ||
      heldByOther(session) ||
      (session.mode === 'agent' && !heldByMe(session) && !hasTyped),
  );

  function viewer(): { watch: boolean; size: Size } {
    return { watch, size: fitting.measure(settings.fontSize) };
  }

  async function refit(): Promise<void> {
    await feed?.update(viewer());
    if (terminal) fitting.scale(settings.fontSize);
  }

  /** Attaches afresh for the daemon's scrollback, unless that would move what someone is reading. */
  function refill(): void {
    const buffer = terminal?.buffer.active;
    if (buffer?.viewportY === buffer?.baseY && !terminal?.hasSelection()) refills++;
  }

  function type(text: string): void {
    if (isFocusReport(text)) {
      if (feed?.live && !watch) send(new TextEncoder().encode(text));
      return;
    }
    if (watch && !hasTyped) {
      hasTyped = true;
      void refit();
    }
    send(new TextEncoder().encode(control ? withControl(text) : sealPaste(text)));
    control = false;
  }

  function send(bytes: Uint8Array): void {
    if (writable) feed?.send(bytes);
  }

  function explainRefusal(): void {
    if (!link.mayControl) report('This link is watch-only.');
    else if (heldByOther(session))
      report(`${session.holder?.name} holds this terminal. Take control to type.`);
  }

  onMount(() => {
    const opened = openEmulator(host);
    fitting = new Fitting(opened, host);
    opened.onData(type);
    opened.onBinary((text) => send(Uint8Array.from(text, (byte) => byte.charCodeAt(0))));
    opened.onKey(explainRefusal);
    opened.onResize(() => fitting.scale(settings.fontSize));
    terminal = opened;
    return () => {
      terminal = undefined;
      opened.dispose();
    };
  });

  $effect(() => {
    const client = link.lastingClient;
    if (!client || !terminal) return;
    void [createdAt, refills];
    const options = untrack(() => ({ ...viewer(), ...describeTerminal(), onGap: refill }));
    const attached = new Feed(client, id, terminal, options);
    feed = attached;
    return () => {
      attached.end();
      feed = undefined;
    };
  });

  // At once, because a hidden tab's timers may not run.
  $effect(() => {
    void [watch, feed, settings.fontSize];
    untrack(refit);
  });

  $effect(() => {
    const timer = box && setTimeout(refit, SETTLE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (heldByOther(session)) hasTyped = false;
  });

  $effect(() => {
    if (!terminal) return;
    terminal.options = {
      theme: PALETTES[currentTheme()],
      // Many programs pick their colours for a dark background.
      minimumContrastRatio: currentTheme() === 'light' ? 4.5 : 1,
      screenReaderMode: settings.screenReader,
      disableStdin: !writable,
    };
  });

  $effect(() => {
    const colors = colorsOf(currentTheme());
    void untrack(() => feed)?.update({ colors });
  });

  $effect(() => {
    void [layout.focusRequests, layout.grid];
    if (focused) terminal?.focus();
  });

  function endSearch(): void {
    overlays.searchingId = undefined;
    terminal?.focus();
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<div class="frame" bind:contentRect={box}>
  <div class="host" role="presentation" bind:this={host} onclick={() => terminal?.focus()}></div>
  {#if terminal && feed}<Gutter {terminal} marks={feed.marks} {focused} />{/if}
  {#if terminal && overlays.searchingId === id}<SearchBar {terminal} onclose={endSearch} />{/if}
  {#if feed && link.config?.debugOverlay}<DebugOverlay traffic={feed.traffic} />{/if}
</div>
{#if terminal && phone.current && focused && writable}<KeyBar {terminal} bind:control />{/if}

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .host {
    position: absolute;
    inset: 8px 0 4px 12px;
    overflow: clip;
    font-variant-ligatures: none;
    scrollbar-width: thin;
  }

  .host:global(.overflowing) {
    overflow: auto;
  }

  .host :global(.xterm) {
    min-width: fit-content;
  }

  /* Vertical drags are handled in touch.ts. */
  .host :global(*) {
    touch-action: pan-x pinch-zoom;
  }

  .host :global(.scrollbar.vertical .slider) {
    border: 4px solid transparent;
    border-radius: 7px;
    background-clip: padding-box !important;
  }

  .host :global(.xterm-viewport) {
    overflow: hidden;
    background: none;
  }
</style>
