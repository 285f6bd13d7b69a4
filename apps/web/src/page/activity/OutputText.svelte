<script lang="ts">
  import { untrack } from 'svelte';
  import { patternFor } from './describe.js';

  /** Only the pieces that are in view are laid out, so that 8 MiB open at once. A piece ends with a line if it can. */
  const PIECE = /[^]{1,16000}(?:\n|$)|[^]{1,16000}/gu;
  const LINE_HEIGHT = 18;

  const { text, search }: { text: string; search: string } = $props();

  let scroller: HTMLElement;
  let isAtEnd = true;

  const pieces = $derived(text.match(PIECE) ?? []);
  const wanted = $derived(search === '' ? undefined : new RegExp(`(${patternFor(search)})`, 'i'));
  /** Only the first piece with a match has its matches marked: there may be a million. */
  const found = $derived(wanted ? pieces.findIndex((piece) => wanted.test(piece)) : -1);

  // At the match, or else at the end, where a terminal would be. It follows a running command from there.
  $effect(() => {
    void pieces;
    if (isAtEnd && untrack(() => found) < 0) scroller.scrollTop = scroller.scrollHeight;
  });

  $effect(() => {
    if (wanted && found >= 0) scroller.querySelector('mark')?.scrollIntoView({ block: 'center' });
  });

  function onscroll(): void {
    isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < LINE_HEIGHT;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls it) -->
<div role="document" aria-label="Output" tabindex="0" bind:this={scroller} {onscroll}>
  {#each pieces as piece, index (index)}
    <!-- prettier-ignore -->
    <pre
      class={{ lazy: index !== found && index < pieces.length - 2 }}
      style:--height="{piece.split('\n').length * LINE_HEIGHT}px"
      style:line-height="{LINE_HEIGHT}px"
    >{#if wanted && index === found}{#each piece.split(wanted) as part, at (at)}{#if at % 2}<mark>{part}</mark>{:else}{part}{/if}{/each}{:else}{piece}{/if}</pre>
  {:else}
    <p class="muted">No output.</p>
  {/each}
</div>

<style>
  div {
    flex: 1;
    padding: 10px 13px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  pre {
    margin: 0;
    font: 12px var(--mono);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .lazy {
    contain-intrinsic-height: auto var(--height);
    content-visibility: auto;
  }

  mark {
    background: var(--waiting-fill);
    color: #241800;
  }
</style>
