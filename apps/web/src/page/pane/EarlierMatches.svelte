<script lang="ts">
  import { messageOf } from '@termyard/core/internal';
  import type { Terminal } from '@xterm/xterm';
  import { onDestroy, untrack } from 'svelte';
  import { link } from '../daemon/link.svelte.js';
  import { EarlierOutput, MAX_EARLIER_MATCHES, type EarlierMatch } from '../terminal/earlier-output.js';
  import { textOf } from '../terminal/lines.js';

  /** A search of the whole transcript waits for a pause in the typing. */
  const PAUSE_MS = 150;

  interface Props {
    terminal: Terminal;
    sessionId: string;
    /** Empty for no search. */
    query: string;
    /** Undefined while the search is under way, or has failed. */
    matches: EarlierMatch[] | undefined;
  }

  let { terminal, sessionId, query, matches = $bindable() }: Props = $props();

  const closed = new AbortController();
  let output = untrack(() => new EarlierOutput(sessionId));
  let problem = $state('');

  $effect(() => {
    const [client, wanted] = [link.client, query];
    [matches, problem] = [undefined, ''];
    if (!client || !wanted) return;
    const timer = setTimeout(async () => {
      try {
        await output.load(client, closed.signal);
        if (wanted === query) matches = output.find(wanted, textOf(terminal.buffer.normal));
      } catch (error) {
        output = new EarlierOutput(sessionId);
        problem = messageOf(error);
      }
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  onDestroy(() => closed.abort());
</script>

{#if problem}
  <p class="muted">Earlier output was not searched. {problem}</p>
{:else if query && !matches}
  <p class="muted">Searching earlier output…</p>
{:else if matches?.length}
  <p class="muted">
    {matches.length === MAX_EARLIER_MATCHES ? 'The latest' : ''}
    {matches.length} in earlier output
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <ul aria-label="Matches in earlier output" tabindex="0">
    {#each matches as { before, line, after }, index (index)}
      <li>
        <div class="muted">{before.join('\n')}</div>
        <div><mark>{line}</mark></div>
        <div class="muted">{after.join('\n')}</div>
      </li>
    {/each}
  </ul>
{/if}

<style>
  p {
    padding: 6px 6px 2px;
    font-size: 12px;
  }

  ul {
    min-height: 0;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  li {
    margin-top: 4px;
    padding: 6px 6px 2px;
    border-top: 1px solid var(--line);
    font: 12px/1.4 var(--mono);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }

  div {
    white-space: pre-wrap;
  }

  mark {
    background: color-mix(in srgb, var(--waiting-fill) 30%, transparent);
    color: inherit;
  }
</style>
