<script lang="ts">
  import type { HistoryQuery } from '@termyard/sessiond-client';
  import { tick } from 'svelte';
  import { link } from '../daemon/link.svelte.js';
  import { calendarDay } from './describe.js';
  import EntryRow from './EntryRow.svelte';
  import { Listing } from './listing.svelte.js';

  const { filters, onleave }: { filters: HistoryQuery; onleave: () => void } = $props();

  const listing = new Listing();
  let list: HTMLElement;
  /** The way from the newest page to this one. New filters begin again at the newest. */
  let cursors = $derived.by((): string[] => (void filters, []));
  /** Which row gets the keyboard once another page is there. */
  let arriveAt: 0 | -1 | undefined;

  const days = $derived(listing.entries.map(({ startedAt }) => calendarDay.format(startedAt)));
  const emptyText = $derived.by(() => {
    if (Object.values(filters).some(Boolean)) return 'No command matches.';
    if (link.config?.history === false)
      return 'No commands are kept: terminal_history is off in config.yaml.';
    return 'No command has run yet.';
  });

  $effect(() => link.client && listing.follow(link.client, { ...filters, before: cursors.at(-1) }));

  $effect(() => {
    if (listing.loading) return;
    void tick().then(() => {
      list.scrollTop = 0;
      if (arriveAt !== undefined) rows().at(arriveAt)?.focus();
      arriveAt = undefined;
    });
  });

  function rows(): HTMLElement[] {
    return [...list.querySelectorAll<HTMLElement>('[aria-current]')];
  }

  export function focus(): void {
    (list.querySelector<HTMLElement>('[aria-current=true]') ?? rows()[0])?.focus();
  }

  function turn(to: string[], row: 0 | -1 = 0): void {
    if (!listing.loading) [cursors, arriveAt] = [to, row];
  }

  function older(): void {
    if (listing.before !== null) turn([...cursors, listing.before]);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey, target } = event;
    const all = rows();
    const at = all.indexOf(target as HTMLElement);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1 }[key];
    if (to === undefined || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    if (to >= all.length) older();
    else if (to >= 0) all[to]?.focus();
    else if (cursors.length > 0) turn(cursors.slice(0, -1), -1);
    else onleave();
  }
</script>

<div class="entries">
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from the buttons inside) -->
  <ul aria-label="Commands" aria-busy={listing.loading} bind:this={list} {onkeydown}>
    {#each listing.entries as entry, index (`${entry.startedAt} ${entry.id}`)}
      {#if days[index] !== days[index - 1]}<li class="day muted">{days[index]}</li>{/if}
      <li><EntryRow {entry} /></li>
    {/each}
    {#if listing.problem}
      <li class="note error">{listing.problem}</li>
    {:else if listing.entries.length === 0 && !listing.loading}
      <li class="note muted">{cursors.length > 0 ? 'There are no older commands.' : emptyText}</li>
    {/if}
  </ul>
  <footer>
    <span class="line muted" aria-live="polite">
      {#if listing.loading}
        {filters.pattern ? 'Searching…' : 'Loading…'}
      {:else if cursors.length > 0}
        Page {cursors.length + 1}
      {:else if !link.mayControl}
        Only those of the terminals that are open
      {/if}
    </span>
    {#if cursors.length > 1}<button class="button small" onclick={() => turn([])}>Newest</button>{/if}
    <button
      class="button small"
      data-repeats
      disabled={cursors.length === 0}
      onclick={() => turn(cursors.slice(0, -1))}
    >
      Newer
    </button>
    <button class="button small" data-repeats disabled={listing.before === null} onclick={older}>
      Older
    </button>
  </footer>
</div>

<style>
  .entries {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  ul {
    flex: 1;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  ul[aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 0s 150ms;
  }

  .day {
    position: sticky;
    top: 0;
    padding: 5px 13px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    font-size: 11.5px;
    font-weight: 600;
    overflow-anchor: none;
  }

  .note {
    padding: 32px 16px;
    text-align: center;
  }

  footer {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 6px 8px 6px 13px;
    border-top: 1px solid var(--line);
    font-size: 12px;
  }

  footer span {
    flex: 1;
  }
</style>
