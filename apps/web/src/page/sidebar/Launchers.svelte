<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Plus from '@lucide/svelte/icons/plus';
  import { link } from '../daemon/link.svelte.js';
  import { launchAgent, newTerminal } from '../state/actions.js';
  import { keysOf } from '../state/shortcuts.js';
</script>

<div>
  <button class="button" title={keysOf('terminal')} disabled={!link.client} onclick={() => newTerminal()}>
    <Plus size={14} /> New terminal
  </button>
  <button class="button" title={keysOf('agent')} disabled={!link.client} onclick={launchAgent}>
    <Bot size={14} /> Start {link.config?.agent ?? 'agent'}
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 6px;
  }

  button {
    flex: auto;
    padding: 0 8px;
    font-size: 12.5px;
  }
</style>
