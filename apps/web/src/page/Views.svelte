<script lang="ts">
  import { untrack } from 'svelte';
  import Activity from './activity/Activity.svelte';
  import Replay from './replay/Replay.svelte';
  import { layout } from './state/layout.svelte.js';
  import { closeViews, views } from './state/views.svelte.js';

  // Whatever asks for a terminal ends the views. It comes first, since a covered terminal cannot take the keyboard.
  $effect.pre(() => {
    void [layout.focusRequests, layout.grid];
    untrack(closeViews);
  });

  function endReplay(): void {
    views.replay = undefined;
    if (!views.activity) layout.focusRequests++;
  }
</script>

{#if views.activity}<Activity />{/if}
{#if views.replay}<Replay {...views.replay} onclose={endReplay} />{/if}
