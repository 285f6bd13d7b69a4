<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    /** Another view lies over this one. */
    covered?: boolean;
    onclose: () => void;
    /** For a view that has something to close before itself. */
    onescape?: (() => void) | undefined;
    tools?: Snippet;
    children: Snippet;
  }

  const { title, covered = false, onclose, onescape, tools, children }: Props = $props();

  function onkeydown({ key, defaultPrevented }: KeyboardEvent): void {
    if (key !== 'Escape' || covered || defaultPrevented || document.querySelector('dialog[open]')) return;
    (onescape ?? onclose)();
  }
</script>

<svelte:window {onkeydown} />

<!-- It lies over the panes, so that they keep their size and all that they show. -->
<div class="view" role="group" aria-label={title} tabindex="-1" inert={covered}>
  <header>
    <h2 class="line">{title}</h2>
    {@render tools?.()}
    <IconButton icon={X} label="Close {title}" onclick={onclose} />
  </header>
  {@render children()}
</div>

<style>
  .view {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: 10px;
    outline: none;
    background: var(--surface);
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    height: 40px;
    padding: 0 6px 0 13px;
    border-bottom: 1px solid var(--line);
  }

  h2 {
    flex: 1;
    font-weight: 600;
  }
</style>
