<script lang="ts">
  import type { RecordingInfo } from '@termyard/sessiond-client';
  import { onMount } from 'svelte';
  import { dayAndTime, sessionName } from '../activity/describe.js';
  import View from '../ui/View.svelte';
  import Player from './Player.svelte';
  import { MAX_PLAYED_BYTES, recordingAt, recordingsOf } from './recordings.js';

  const { sessionId, at, onclose }: { sessionId: string; at?: number | undefined; onclose: () => void } =
    $props();

  let recordings = $state.raw<RecordingInfo[]>();
  let chosen = $state.raw<RecordingInfo>();
  const wanted = $derived(at === undefined ? undefined : recordingAt(recordings ?? [], at));

  onMount(async () => {
    recordings = await recordingsOf(sessionId);
    chosen = wanted ?? recordings.at(-1);
  });

  /** The player keeps Escape to itself, for its help. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || document.querySelector('.ap-overlay-help, dialog[open]')) return;
    event.stopPropagation();
    onclose();
  }
</script>

<svelte:window {onkeydowncapture} />

<View title="Replay of {sessionName(sessionId)}" {onclose}>
  {#snippet tools()}
    {#if recordings && recordings.length > 1}
      <select aria-label="Recording" bind:value={chosen}>
        {#each recordings.toReversed() as recording (recording.startedAt)}
          <option value={recording}>{dayAndTime.format(recording.startedAt)}</option>
        {/each}
      </select>
    {:else if chosen}
      <span class="line muted">{dayAndTime.format(chosen.startedAt)}</span>
    {/if}
  {/snippet}
  {#if chosen}
    {#if chosen.bytes > MAX_PLAYED_BYTES}
      <p class="muted">
        This plays the first {MAX_PLAYED_BYTES / 2 ** 20} of {Math.ceil(chosen.bytes / 2 ** 20)} MiB. For all of
        it, use <code>asciinema play</code> on its file in <code>terminal_records</code>.
      </p>
    {/if}
    {#key chosen}<Player
        {sessionId}
        startedAt={chosen.startedAt}
        at={chosen === wanted ? at : undefined}
      />{/key}
  {:else if recordings}
    <p class="muted">
      This terminal was not recorded. <code>terminal_record</code> counts for those that start after it is turned
      on.
    </p>
  {/if}
</View>

<style>
  p {
    padding: 10px 13px;
  }

  select {
    height: 28px;
  }

  span {
    font-size: 12px;
  }
</style>
