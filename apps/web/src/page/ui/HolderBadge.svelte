<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import User from '@lucide/svelte/icons/user';
  import type { SessionInfo } from '@termyard/sessiond-client';
  import { heldByMe } from '../state/describe.js';

  const { session }: { session: SessionInfo } = $props();
  const mine = $derived(heldByMe(session));
</script>

{#if session.holder}
  {const { name, kind, connected } = $derived(session.holder)}
  {const Icon = $derived(kind === 'agent' ? Bot : User)}
  <span
    class={['badge', { mine }]}
    title="Held by {mine ? 'you' : name}{connected ? '' : ', who is reconnecting'}"
  >
    <Icon size={12} aria-label="Held by" />
    <span class="line">{mine ? 'you' : name === session.terminalId ? kind : name}</span>
  </span>
{/if}

<style>
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
    max-width: 110px;
    padding: 1px 7px 1px 6px;
    border-radius: 9px;
    background: color-mix(in srgb, currentColor 12%, transparent);
    color: var(--agent);
    font-size: 11px;
    font-weight: 500;
  }

  .mine {
    color: var(--accent);
  }
</style>
