<script lang="ts">
  import type { SessionInfo } from '@termyard/sessiond-client';
  import { describeClient, heldByMe } from '../state/describe.js';
  import { layout } from '../state/layout.svelte.js';

  const { session }: { session: SessionInfo } = $props();

  /** What the state in the header leaves unexplained. */
  const text = $derived.by(() => {
    const { state, ending, holder, blockedBy } = session;
    if (session === layout.gone) {
      const how =
        ending?.how === 'stopped'
          ? `was closed by ${describeClient(ending.by)}`
          : 'has ended, and the daemon no longer has it';
      return `This terminal ${how}. This is its last screen, and it takes no keys.`;
    }
    if (ending && state !== 'exited' && ending.how !== 'stopped') {
      const how = ending.how === 'failed' ? `failed (${ending.text})` : 'finished';
      return `${ending.by} has ${how}. This terminal ends when ${heldByMe(session) ? 'you hand it back' : 'its holder lets go'}.`;
    }
    if (!blockedBy) return undefined;
    if (!holder) return `A command is waiting for ${blockedBy} to end.`;
    return `The next command of ${holder.name} is waiting for ${blockedBy} to end. Take control to end it.`;
  });
</script>

{#if text}<p class="pane-note" role="alert">{text}</p>{/if}
