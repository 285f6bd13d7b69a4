<script lang="ts">
  import type { Traffic } from '../terminal/feed.js';

  const REFRESH_MS = 250;

  const { traffic }: { traffic: Traffic } = $props();

  // Sampled, so that a flood does not redraw it for every piece.
  let shown = $derived({ ...traffic });
  $effect(() => {
    const timer = setInterval(() => (shown = { ...traffic }), REFRESH_MS);
    return () => clearInterval(timer);
  });

  const time = (date?: Date) => date?.toLocaleTimeString(undefined, { hourCycle: 'h23' }) ?? 'never';
</script>

<dl data-testid="debug-overlay">
  <dt>Bytes in</dt>
  <dd>{shown.bytesIn.toLocaleString()}</dd>
  <dt>Bytes out</dt>
  <dd>{shown.bytesOut.toLocaleString()}</dd>
  <dt>Backlog</dt>
  <dd>{shown.backlog.toLocaleString()}</dd>
  <dt>Last input</dt>
  <dd>{time(shown.lastInput)}</dd>
  <dt>Last output</dt>
  <dd>{time(shown.lastOutput)}</dd>
</dl>

<style>
  dl {
    position: absolute;
    z-index: 11;
    right: 18px;
    bottom: 10px;
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 16px;
    margin: 0;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
    font: 11px/1.6 var(--mono);
    opacity: 0.92;
    pointer-events: none;
  }

  dt {
    color: var(--muted);
  }

  dd {
    margin: 0;
    text-align: right;
  }
</style>
