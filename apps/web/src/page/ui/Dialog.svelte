<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();

  /** The browser's own `closedby="any"` would also take the second half of the double click that opened the dialog. */
  function onmousedown({
    currentTarget,
    target,
    clientX: x,
    clientY: y,
  }: MouseEvent & { currentTarget: HTMLDialogElement }): void {
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    if (target === currentTarget && (x < left || x > right || y < top || y > bottom)) currentTarget.close();
  }
</script>

<dialog aria-label={title} {onclose} {onmousedown} {@attach (dialog) => dialog.showModal()}>
  <h2 class="line">{title}</h2>
  {@render children()}
  <span class="close"><IconButton icon={X} label="Dismiss" onclick={onclose} /></span>
</dialog>

<style>
  dialog {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    width: min(460px, 100vw - 24px);
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog::backdrop {
    background: #0008;
  }

  h2 {
    padding-right: 28px;
    font-size: 15px;
    font-weight: 600;
  }

  .close {
    position: absolute;
    top: 16px;
    right: 14px;
  }
</style>
