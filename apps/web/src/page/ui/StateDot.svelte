<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import type { SessionInfo } from '@termyard/sessiond-client';
  import { moodOf } from '../state/describe.js';

  const { session }: { session: SessionInfo } = $props();
  const mood = $derived(moodOf(session));
</script>

<span data-mood={mood} aria-hidden="true">
  {#if mood === 'finished'}
    <Check size={14} strokeWidth={3} />
  {:else if mood === 'failed'}
    <CircleAlert size={14} strokeWidth={2.5} />
  {:else}
    <i></i>
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 14px;
    height: 14px;
    margin: 0 -3px;
    color: var(--mood);
  }

  i {
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: currentColor;
  }

  [data-mood='idle'] i {
    border: 1.5px solid;
    background: none;
  }

  [data-mood='asking'] i {
    background: var(--waiting-fill);
    box-shadow: 0 0 0 3px color-mix(in srgb, var(--waiting-fill) 30%, transparent);
  }

  [data-mood='ended'] i {
    border-radius: 2px;
  }
</style>
