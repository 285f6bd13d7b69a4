<script lang="ts">
  import CirclePlay from '@lucide/svelte/icons/circle-play';
  import { link } from '../daemon/link.svelte.js';
  import { views } from '../state/views.svelte.js';
  import IconButton from '../ui/IconButton.svelte';
  import { recordingsOf } from './recordings.js';

  const { sessionId }: { sessionId: string } = $props();

  const id = $derived(sessionId);
  /** A session that has just begun has no file yet. */
  const isRecorded = $derived(
    (link.config?.record && link.client?.supports('recording.list')) ||
      recordingsOf(id).then((all) => all.length > 0),
  );
</script>

{#await isRecorded then offered}
  {#if offered}
    <IconButton icon={CirclePlay} label="Replay" onclick={() => (views.replay = { sessionId })} />
  {/if}
{/await}
