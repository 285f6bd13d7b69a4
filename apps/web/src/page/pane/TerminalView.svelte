<script lang="ts">
  import type { SessionInfo, ViewerOptions } from '@termyard/sessiond-client';
  import type { Terminal } from '@xterm/xterm';
  import { onMount, untrack } from 'svelte';
  import { link } from '../daemon/link.svelte.js';
  import Gutter from '../marks/Gutter.svelte';
  import { describeClient, hasNews, heldByMe, heldByOther } from '../state/describe.js';
  import { layout } from '../state/layout.svelte.js';
  import { overlays } from '../state/overlays.svelte.js';
  import { currentTheme, phone, settings, touchScreen } from '../state/settings.svelte.js';
  import { report } from '../state/toast.svelte.js';
  import { views } from '../state/views.svelte.js';
  import { openEmulator } from '../terminal/emulator.js';
  import { Feed, type Traffic } from '../terminal/feed.js';
  import { Fitting } from '../terminal/fitting.js';
  import { isFocusReport, sealPaste, withControl } from '../terminal/input.js';
  import { LineGuard } from '../terminal/line-guard.svelte.js';
  import { colorsOf, PALETTES } from '../terminal/palettes.js';
  import { describeTerminal } from '../terminal/profile.js';
  import { Scrollback } from '../terminal/scrollback.svelte.js';
  import DebugOverlay from './DebugOverlay.svelte';
  import KeyBar from './KeyBar.svelte';
  import SearchBar from './SearchBar.svelte';
  import WrappedLines from './WrappedLines.svelte';

  /** A drag of the window's edge becomes one resize, not hundreds. */
  const SETTLE_MS = 50;

  /** One that is not `shown` stays attached for the sake of its scrollback. */
  const { session, focused, shown }: { session: SessionInfo; focused: boolean; shown: boolean } = $props();

  const guard = new LineGuard();
  const traffic: Traffic = { bytesIn: 0, bytesOut: 0, backlog: 0 };
  let host: HTMLElement;
  let fitting: Fitting;
  let terminal = $state.raw<Terminal>();
  let feed = $state.raw<Feed>();
  let scrollback = $state.raw<Scrollback>();
  let isLegible = $state(true);
  let isFullScreen = $state(false);
  let box = $state.raw<DOMRectReadOnly>();
  let visibility = $state(document.visibilityState);
  let hasTyped = $state(false);
  let control = $state(false);
  let refills = $state(0);

  // Effects depend on these, and not on `session`, which is a new object at every change.
  const id = $derived(session.id);
  const createdAt = $derived(session.createdAt);
  const isListed = $derived(session !== layout.gone);
  const inSight = $derived(shown && visibility === 'visible');
  /** In a grid, news stays marked until the person turns to that pane. */
  const away = $derived(!inSight || views.activity || !!views.replay || (!focused && hasNews(session)));
  const isSearching = $derived(overlays.searchingId === id);
  const writable = $derived(
    link.mayControl && !!link.client && !!feed && session.state !== 'exited' && !heldByOther(session),
  );
  /** A watcher sets neither the size nor the pace. An agent's terminal is watched until it is taken or typed in. */
  const watch = $derived(
    !link.mayControl ||
      !inSight ||
      heldByOther(session) ||
      (session.mode === 'agent' && !heldByMe(session) && !hasTyped),
  );

  function viewer(): ViewerOptions {
    return { watch, away, size: shown ? fitting.measure(settings.fontSize) : undefined };
  }

  /** Lines are wrapped anew where they would be cut off. A full-screen program cannot be, so the grid shows it small. */
  function scale(): void {
    if (shown)
      isLegible = fitting.scale(settings.fontSize, isFullScreen ? layout.panes.length > 1 : !isSearching);
  }

  async function refit(): Promise<void> {
    await feed?.update(viewer());
    if (terminal) scale();
  }

  /** Attaches afresh for the daemon's scrollback, unless that would move what someone is reading. */
  function refill(): void {
    const buffer = terminal?.buffer.active;
    if (isListed && buffer?.viewportY === buffer?.baseY && !terminal?.hasSelection()) refills++;
  }

  function type(text: string): void {
    if (isFocusReport(text)) {
      if (feed?.live && !watch) send(new TextEncoder().encode(text));
      return;
    }
    const keys = control ? withControl(text) : sealPaste(text);
    control = false;
    if (!guard.admits(keys, session)) return;
    if (watch && !hasTyped) {
      hasTyped = true;
      void refit();
    }
    send(new TextEncoder().encode(keys));
  }

  function send(bytes: Uint8Array): void {
    if (writable) feed?.send(bytes);
  }

  function explainRefusal({ key }: { key: string }): void {
    if (writable) return;
    guard.admits(key, session);
    if (!link.mayControl) report('This link is watch-only.');
    else if (session.state === 'exited') report('This terminal has ended, and takes no keys.');
    else if (session.holder && heldByOther(session))
      report(`This terminal is held by ${describeClient(session.holder.name)}. Take control to type.`);
  }

  onMount(() => {
    const opened = openEmulator(host);
    fitting = new Fitting(opened, host);
    opened.onData(type);
    opened.onBinary((text) => send(Uint8Array.from(text, (byte) => byte.charCodeAt(0))));
    opened.onKey(explainRefusal);
    opened.onResize(scale);
    opened.buffer.onBufferChange(({ type }) => (isFullScreen = type === 'alternate'));
    scrollback = new Scrollback(opened);
    terminal = opened;
    return () => {
      terminal = undefined;
      opened.dispose();
    };
  });

  $effect(() => {
    const client = link.lastingClient;
    if (!client || !terminal || !isListed) return;
    void [createdAt, refills];
    const options = untrack(() => ({
      ...viewer(),
      ...describeTerminal(),
      traffic,
      onGap: refill,
      onBegun: () => scrollback?.begin(),
    }));
    const attached = new Feed(client, id, terminal, options);
    feed = attached;
    return () => {
      attached.end();
      feed = undefined;
    };
  });

  // At once, because a hidden tab's timers may not run.
  $effect(() => {
    void [watch, away, shown, feed, settings.fontSize, isFullScreen, isSearching];
    untrack(refit);
  });

  $effect(() => {
    const timer = box && setTimeout(refit, SETTLE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (heldByOther(session)) hasTyped = false;
    guard.check(session);
  });

  $effect(() => {
    if (!link.client) feed?.noteCutOff();
  });

  $effect(() => {
    if (shown && scrollback?.exceedsDaemon) untrack(() => layout.keep(id));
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
    guard.reset();
    if (focused) terminal?.focus();
  });

  function takeKeys(): void {
    guard.reset();
    terminal?.focus();
  }

  function endSearch(): void {
    overlays.searchingId = undefined;
    terminal?.focus();
  }
</script>

<svelte:document bind:visibilityState={visibility} />

{#if guard.reason}
  <p class="pane-note" role="alert">
    {guard.reason} Keys are dropped up to the next Enter, or until you click the terminal.
  </p>
{/if}
<div class="frame" bind:contentRect={box}>
  <div class="host" role="presentation" bind:this={host} onclick={takeKeys}></div>
  {#if terminal && feed}<Gutter {terminal} marks={feed.marks} {focused} />{/if}
  {#if terminal && shown && !isLegible && !isFullScreen}<WrappedLines {terminal} onclick={takeKeys} />{/if}
  {#if scrollback?.isCut && scrollback.isAtTop}
    <p class="cut muted">Earlier output is cut off here. Search still finds it.</p>
  {/if}
  {#if terminal && isSearching}<SearchBar
      {terminal}
      sessionId={id}
      isCut={scrollback?.isCut ?? false}
      onclose={endSearch}
    />{/if}
  {#if link.config?.debugOverlay}<DebugOverlay {traffic} />{/if}
</div>
{#if terminal && (phone.current || touchScreen.current) && focused && writable}<KeyBar
    {terminal}
    bind:control
  />{/if}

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

  /* Vertical drags are handled in touch.ts, unless the grid needs them. */
  .host :global(*) {
    touch-action: var(--touch-action, pan-x pinch-zoom);
  }

  /* For reverse video, xterm.js raises the contrast of the wrong colour, and so makes the text grey. */
  .host :global(.xterm-bg-257:not([class*='xterm-fg-'])) {
    color: var(--surface) !important;
  }

  .cut {
    position: absolute;
    z-index: 11;
    top: 0;
    left: 50%;
    width: max-content;
    max-width: 90%;
    padding: 3px 12px;
    border: 1px solid var(--line);
    border-top: 0;
    border-radius: 0 0 8px 8px;
    background: var(--raised);
    font-size: 12px;
    translate: -50%;
    pointer-events: none;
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
