<script lang="ts">
  import type { Job, SessionInfo } from '@termyard/sessiond-client';
  import { stopTerminal } from '../state/actions.js';
  import { describeClient, describeState, fullNameOf, heldByOther } from '../state/describe.js';
  import Dialog from '../ui/Dialog.svelte';

  const MAX_LISTED = 8;

  const {
    session,
    jobs = [],
    onclose,
  }: { session: SessionInfo; jobs: Job[] | undefined; onclose: () => void } = $props();

  function confirm(): void {
    stopTerminal(session.id);
    onclose();
  }
</script>

<Dialog title="Close {fullNameOf(session)}?" {onclose}>
  <div class="muted">
    {#if jobs.length === 0}<p class="line">{describeState(session)}</p>{/if}
    <ul aria-label="Processes">
      {#each jobs.slice(0, MAX_LISTED) as { pid, command } (pid)}<li class="line">
          <code>{command}</code>
        </li>{/each}
    </ul>
    {#if jobs.length > MAX_LISTED}<p>and {jobs.length - MAX_LISTED} more</p>{/if}
    {#if session.holder && heldByOther(session)}<p class="line">
        Held by {describeClient(session.holder.name)}
      </p>{/if}
  </div>
  <p>Closing ends every program in this terminal, for everyone.</p>
  <div class="actions">
    <button class="button" onclick={onclose}>Keep it</button>
    <button class="button danger" onclick={confirm}>Close it</button>
  </div>
</Dialog>
