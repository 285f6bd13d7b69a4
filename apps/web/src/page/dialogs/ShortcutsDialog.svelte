<script lang="ts">
  import { isMac, keysOf, SHORTCUTS, type Shortcut } from '../state/shortcuts.js';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const clipboard = isMac ? 'Cmd' : 'Ctrl+Shift';
  const rows = [
    ...Object.entries(SHORTCUTS).map(([name, { does }]) => ({ does, keys: keysOf(name as Shortcut) })),
    { does: 'Copy', keys: `${clipboard}+C` },
    { does: 'Paste', keys: `${clipboard}+V` },
  ];
</script>

<Dialog title="Keyboard shortcuts" {onclose}>
  <ul>
    {#each rows as { does, keys } (does)}
      <li>
        <span>{does}</span>
        {#each keys.split('+') as key (key)}<kbd>{key}</kbd>{/each}
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 4px 0;
  }

  span {
    flex: 1;
  }

  kbd {
    min-width: 24px;
    padding: 2px 6px;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 5px;
    color: var(--muted);
    font: 11.5px var(--sans);
    text-align: center;
  }
</style>
