<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Unplug from '@lucide/svelte/icons/unplug';
  import X from '@lucide/svelte/icons/x';
  import { link } from './daemon/link.svelte.js';
  import { isFar, shownMachine } from './machines/shown.js';
  import { news } from './state/news.svelte.js';
  import IconButton from './ui/IconButton.svelte';

  const PASSING_MS = 30_000;

  let visibility = $state(document.visibilityState);

  $effect(() => {
    if (visibility === 'hidden') return;
    const passing = [...news].filter(([, { passes }]) => passes);
    const timers = passing.map(([subject]) => setTimeout(() => news.delete(subject), PASSING_MS));
    return () => timers.forEach(clearTimeout);
  });
</script>

<svelte:document bind:visibilityState={visibility} />

<!-- They lie over the panes, so that none of them changes a terminal's size. -->
<div class="banners">
  {#if link.status === 'offline'}
    <div class="banner offline" role="alert">
      <Unplug size={18} />
      <div>
        <strong>Disconnected. Reconnecting…</strong>
        <p class="muted">
          {#if link.reachesBroker === false}
            <code>termyard web</code> cannot be reached: it has stopped, or the network is down. The terminals do
            not depend on it.
          {:else if isFar && !link.wasShutDown}
            {shownMachine} is down. {link.problem}<br />
          {:else if link.wasShutDown}
            The daemon was stopped, and its terminals have ended. {link.admission?.problem}
          {:else if link.reachesBroker && link.admission?.problem}
            The daemon cannot be reached. {link.admission.problem}
          {/if}
          Typing is off until then.
        </p>
      </div>
    </div>
  {/if}
  {#each news as [subject, { title, text }] (subject)}
    <div class="banner" role="alert">
      <TriangleAlert size={18} />
      <div>
        <strong>{title}</strong>
        <p class="muted">{text}</p>
      </div>
      <IconButton icon={X} label="Dismiss this message" onclick={() => news.delete(subject)} />
    </div>
  {/each}
</div>

<style>
  .banners {
    position: absolute;
    inset: 56px 12px auto;
    display: grid;
    justify-items: center;
    gap: 8px;
    pointer-events: none;
  }

  .banner {
    display: flex;
    align-items: center;
    gap: 14px;
    max-width: min(640px, 100%);
    padding: 10px 12px 10px 16px;
    border: 1px solid color-mix(in srgb, currentColor 50%, var(--line));
    border-radius: 10px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--waiting);
    overflow-wrap: anywhere;
    pointer-events: auto;
  }

  .offline {
    color: var(--danger);
  }

  strong {
    color: var(--text);
    font-weight: 600;
  }
</style>
