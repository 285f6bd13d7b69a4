<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { SearchAddon } from '@xterm/addon-search';
  import type { Terminal } from '@xterm/xterm';
  import { onMount } from 'svelte';
  import { currentTheme } from '../state/settings.svelte.js';
  import { SEARCH_MARKS } from '../terminal/palettes.js';
  import IconButton from '../ui/IconButton.svelte';

  const { terminal, onclose }: { terminal: Terminal; onclose: () => void } = $props();

  const search = new SearchAddon();
  let field: HTMLInputElement;
  let results = $state('');

  function focus(): void {
    field.focus();
    field.select();
  }

  function find(direction: 'findNext' | 'findPrevious', incremental = false): void {
    const marks = SEARCH_MARKS[currentTheme()];
    const ruler = {
      matchOverviewRuler: marks.matchBackground,
      activeMatchColorOverviewRuler: marks.activeMatchBorder,
    };
    search[direction](field.value, { incremental, decorations: { ...marks, ...ruler } });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') find(event.shiftKey ? 'findPrevious' : 'findNext');
    if (event.key === 'Escape') onclose();
  }

  onMount(() => {
    terminal.loadAddon(search);
    search.onDidChangeResults(({ resultIndex, resultCount }) => {
      if (resultCount === 0) results = field.value ? 'No matches' : '';
      else results = resultIndex < 0 ? `${resultCount}+` : `${resultIndex + 1} of ${resultCount}`;
    });
    focus();
    return () => search.dispose();
  });
</script>

<div role="search">
  <input
    bind:this={field}
    aria-label="Search for"
    placeholder="Search"
    oninput={() => find('findPrevious', true)}
    {onkeydown}
  />
  <output class="muted">{results}</output>
  <IconButton icon={ChevronUp} label="Previous match" onclick={() => find('findPrevious')} />
  <IconButton icon={ChevronDown} label="Next match" onclick={() => find('findNext')} />
  <IconButton icon={X} label="End search" onclick={onclose} />
</div>

<style>
  div {
    position: absolute;
    z-index: 12;
    top: 8px;
    right: 16px;
    display: flex;
    align-items: center;
    max-width: calc(100% - 24px);
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  output {
    flex: none;
    min-width: 80px;
    font-size: 12px;
    text-align: center;
  }
</style>
