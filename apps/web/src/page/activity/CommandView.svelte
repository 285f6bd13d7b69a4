<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { link } from '../daemon/link.svelte.js';
  import { recordingAt, recordingsOf } from '../replay/recordings.js';
  import { layout } from '../state/layout.svelte.js';
  import { views } from '../state/views.svelte.js';
  import IconButton from '../ui/IconButton.svelte';
  import CopyButton from './CopyButton.svelte';
  import { dayAndTime, durationOf, placeOf, sessionName, whoRan } from './describe.js';
  import Outcome from './Outcome.svelte';
  import OutputText from './OutputText.svelte';
  import { Reading } from './reading.svelte.js';

  /** Laying out more would hold the page up. Copying gives all of it. */
  const SHOWN_CHARACTERS = 20_000;

  const { commandId, search, onclose }: { commandId: string; search: string; onclose: () => void } = $props();

  const reading = new Reading();
  const { entry, text, problem } = $derived(reading);
  const sessionId = $derived(entry?.sessionId);
  const recordings = $derived(sessionId === undefined ? [] : recordingsOf(sessionId));
  /** Not a later session that has the same name. */
  const isOpen = $derived(entry && (link.find(sessionId)?.createdAt ?? Infinity) <= entry.startedAt);

  $effect(() => link.client && reading.follow(link.client, commandId));
</script>

<article aria-label="Command" tabindex="-1" {@attach (article) => article.focus()}>
  <header>
    <div class="title">
      <IconButton icon={ArrowLeft} label="Back to the list" onclick={onclose} />
      <code>
        {entry?.text.slice(0, SHOWN_CHARACTERS)}{(entry?.text.length ?? 0) > SHOWN_CHARACTERS ? '…' : ''}
      </code>
    </div>
    {#if entry}
      <p class="muted">
        <Outcome outcome={entry} />
        {#each [sessionName(entry.sessionId), whoRan(entry), placeOf(entry), dayAndTime.format(entry.startedAt), durationOf(entry)].filter(Boolean) as fact, at (at)}
          {at > 0 ? ' · ' : ''}<bdi>{fact}</bdi>
        {/each}
      </p>
      <div class="buttons">
        <CopyButton label="Copy output" {text} />
        <CopyButton label="Copy command" text={entry.text} />
        {#if isOpen}
          <button class="button small" onclick={() => layout.show(entry.sessionId)}>Show terminal</button>
        {/if}
        {#await recordings then all}
          {#if recordingAt(all, entry.startedAt)}
            <button
              class="button small"
              onclick={() => (views.replay = { sessionId: entry.sessionId, at: entry.startedAt })}
            >
              Replay from here
            </button>
          {/if}
        {/await}
      </div>
    {/if}
  </header>
  {#if problem}
    <p class="note error" role="alert">{problem}</p>
  {:else if text === undefined}
    <p class="note muted">Loading…</p>
  {:else}
    <OutputText {text} {search} />
  {/if}
</article>

<style>
  article {
    display: flex;
    flex: 1.3;
    flex-direction: column;
    min-width: 0;
    border-left: 1px solid var(--line);
    outline: none;
    background: var(--surface);
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 6px 13px 10px;
    border-bottom: 1px solid var(--line);
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  .title,
  .buttons {
    display: flex;
    gap: 6px;
  }

  .title {
    margin-left: -7px;
  }

  .buttons {
    flex-wrap: wrap;
    margin-top: 2px;
  }

  code {
    flex: 1;
    max-height: 25dvh;
    margin-top: 5px;
    overflow-y: auto;
    font-size: 13px;
    white-space: pre-wrap;
  }

  .note {
    padding: 10px 13px;
  }

  @container (width < 760px) {
    article {
      border-left: 0;
    }
  }
</style>
