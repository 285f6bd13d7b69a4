<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { onMachine } from '../machines/shown.js';
  import { layout } from '../state/layout.svelte.js';
  import { views } from '../state/views.svelte.js';
  import View from '../ui/View.svelte';
  import CommandView from './CommandView.svelte';
  import { patternFor, sessionName } from './describe.js';
  import EntryList from './EntryList.svelte';

  /** A search begins once typing has paused for this long. */
  const SETTLE_MS = 200;

  let field: HTMLInputElement;
  let list: EntryList;
  let typed = $state('');
  let search = $state('');
  let failed = $state(false);
  let sessionId = $state('');

  const filters = $derived({
    failed,
    sessionId: sessionId || undefined,
    ...(search !== '' && { pattern: patternFor(search), ignoreCase: true }),
  });
  /** The chosen one stays on offer after it has been closed. */
  const sessionIds = $derived(
    [...new Set([...layout.ordered.map(({ id }) => id), sessionId])].filter(Boolean),
  );

  $effect(() => {
    const text = typed;
    const timer = setTimeout(() => (search = text), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  onMount(() => {
    if (views.commandId === undefined) field.focus();
  });

  async function closeCommand(): Promise<void> {
    const row = document.querySelector<HTMLElement>('[aria-label=Commands] [aria-current=true]');
    views.commandId = undefined;
    await tick();
    (row ?? field).focus();
  }

  function toList(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || (event.key !== 'ArrowDown' && event.key !== 'Enter')) return;
    event.preventDefault();
    list.focus();
  }
</script>

<View
  title={onMachine('Activity')}
  covered={!!views.replay}
  onclose={() => layout.focusRequests++}
  onescape={views.commandId === undefined ? undefined : closeCommand}
>
  <div class={['activity', { reading: views.commandId !== undefined }]}>
    <div class="filters">
      <input
        bind:this={field}
        bind:value={typed}
        aria-label="Search commands and output"
        placeholder="Search commands and output"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        maxlength="1000"
        onkeydown={toList}
      />
      <select aria-label="Terminal" bind:value={sessionId}>
        <option value="">All terminals</option>
        {#each sessionIds as id (id)}<option value={id}>{sessionName(id)}</option>{/each}
      </select>
      <label><input type="checkbox" bind:checked={failed} /> Failed only</label>
    </div>
    <div class="body">
      <div class="list"><EntryList bind:this={list} {filters} onleave={() => field.focus()} /></div>
      {#if views.commandId !== undefined}
        {#key views.commandId}<CommandView
            commandId={views.commandId}
            {search}
            onclose={closeCommand}
          />{/key}
      {/if}
    </div>
  </div>
</View>

<style>
  .activity,
  .body,
  .list {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  .activity {
    flex-direction: column;
  }

  .filters {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
    padding: 8px 13px;
    border-bottom: 1px solid var(--line);
  }

  .filters > input {
    flex: 1 1 260px;
  }

  select {
    max-width: 180px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  @container (width < 760px) {
    .reading .list,
    .reading .filters {
      display: none;
    }
  }
</style>
