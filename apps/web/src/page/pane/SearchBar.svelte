<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { SearchAddon } from '@xterm/addon-search';
  import type { Terminal } from '@xterm/xterm';
  import { onMount } from 'svelte';
  import { currentTheme } from '../state/settings.svelte.js';
  import type { EarlierMatch } from '../terminal/earlier-output.js';
  import { copyOnShortcut } from '../terminal/emulator.js';
  import { SEARCH_MARKS } from '../terminal/palettes.js';
  import IconButton from '../ui/IconButton.svelte';
  import EarlierMatches from './EarlierMatches.svelte';

  interface Props {
    terminal: Terminal;
    sessionId: string;
    /** The terminal lacks the beginning of the output. */
    isCut: boolean;
    onclose: () => void;
  }

  const { terminal, sessionId, isCut, onclose }: Props = $props();

  const search = new SearchAddon();
  let field: HTMLInputElement;
  let query = $state('');
  /** Of the matches in the terminal itself. */
  let position = $state('');
  let earlier = $state.raw<EarlierMatch[]>();
  const results = $derived(position || (query && (earlier?.length === 0 ? 'No matches' : 'None here')));

  function focus(): void {
    field.focus();
    field.select();
  }

  function find(direction: 'findNext' | 'findPrevious', incremental = false): void {
    query = field.value;
    const marks = SEARCH_MARKS[currentTheme()];
    const ruler = {
      matchOverviewRuler: marks.matchBackground,
      activeMatchColorOverviewRuler: marks.activeMatchBorder,
    };
    search[direction](field.value, { incremental, decorations: { ...marks, ...ruler } });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') find(event.shiftKey ? 'findPrevious' : 'findNext');
  }

  function onAnyKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') onclose();
    copyOnShortcut(event);
  }

  /** With nothing selected in the bar, it is the terminal's selection that is meant. */
  function oncopy(event: ClipboardEvent): void {
    if (getSelection()?.toString() || !terminal.hasSelection()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', terminal.getSelection());
  }

  onMount(() => {
    terminal.loadAddon(search);
    search.onDidChangeResults(({ resultIndex, resultCount }) => {
      if (resultCount === 0) position = '';
      else position = resultIndex < 0 ? `${resultCount}+` : `${resultIndex + 1} of ${resultCount}`;
    });
    focus();
    return () => search.dispose();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from the controls inside) -->
<div role="search" class={{ wide: earlier?.length }} onkeydown={onAnyKey} {oncopy}>
  <div class="bar">
    <input
      bind:this={field}
      aria-label="Search for"
      placeholder="Search"
      oninput={() => find('findPrevious', true)}
      {onkeydown}
    />
    <output class="muted">{results}</output>
    <IconButton icon={ChevronUp} label="Previous match" data-repeats onclick={() => find('findPrevious')} />
    <IconButton icon={ChevronDown} label="Next match" data-repeats onclick={() => find('findNext')} />
    <IconButton icon={X} label="End search" onclick={onclose} />
  </div>
  <EarlierMatches {terminal} {sessionId} query={isCut || !position ? query : ''} bind:matches={earlier} />
</div>

<style>
  [role='search'] {
    position: absolute;
    z-index: 12;
    top: 8px;
    right: 16px;
    display: flex;
    flex-direction: column;
    width: 360px;
    max-width: calc(100% - 24px);
    max-height: calc(100% - 16px);
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  [role='search'].wide {
    width: 560px;
  }

  .bar {
    display: flex;
    align-items: center;
  }

  input {
    flex: 1;
  }

  output {
    flex: none;
    min-width: 80px;
    font-size: 12px;
    text-align: center;
  }
</style>
