<script lang="ts">
  import { views } from '../state/views.svelte.js';
  import { clockTime, durationOf, placeOf, sessionName, whoRan } from './describe.js';
  import type { Entry } from './listing.svelte.js';
  import Outcome from './Outcome.svelte';

  /** More than a row has room for. A command can be 16 MiB long. */
  const SHOWN_CHARACTERS = 400;

  const { entry }: { entry: Entry } = $props();
  const firstWords = $derived(
    entry.text
      .slice(0, SHOWN_CHARACTERS)
      .trim()
      .replace(/\s*\n\s*/g, ' ↵ '),
  );
</script>

<button aria-current={entry.id === views.commandId} onclick={() => (views.commandId = entry.id)}>
  <code class="line">{firstWords}</code>
  <span class="outcome"><Outcome outcome={entry} /></span>
  <span class="line muted">
    <bdi class="session">{sessionName(entry.sessionId)}</bdi> · <bdi>{whoRan(entry)}</bdi> ·
    <bdi>{placeOf(entry)}</bdi>
  </span>
  <span class="muted time">
    {durationOf(entry)}{entry.endedAt === null ? '' : ' · '}{clockTime.format(entry.startedAt)}
  </span>
  {#if entry.match !== undefined}<code class="line match">{entry.match}</code>{/if}
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 1px 12px;
    width: 100%;
    padding: 7px 13px;
    border-bottom: 1px solid var(--line);
    border-radius: 0;
    font-size: 12px;
    text-align: left;
    scroll-margin-top: 28px;
  }

  button:hover,
  button[aria-current='true'] {
    background: var(--hover);
  }

  code {
    font-size: 12.5px;
  }

  code:first-child {
    grid-column: span 2;
  }

  .time {
    grid-column: span 2;
  }

  .session {
    color: var(--text);
  }

  .outcome,
  .time {
    justify-self: end;
    font-variant-numeric: tabular-nums;
  }

  .match {
    grid-column: 1 / -1;
    margin-top: 3px;
    padding-left: 8px;
    border-left: 2px solid var(--waiting-fill);
    font-size: 12px;
  }
</style>
