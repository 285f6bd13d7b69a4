<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { SavedSessionInfo } from '@termyard/sessiond-client';
  import { link } from '../daemon/link.svelte.js';
  import { startWorkspaceTerminal } from '../state/actions.js';
  import { shortenPath } from '../state/describe.js';
  import { report } from '../state/toast.svelte.js';
  import IconButton from '../ui/IconButton.svelte';

  let saved = $state.raw<SavedSessionInfo[]>([]);
  /** No event tells of saved sessions. They come and go as live ones do, so the list is asked for then. */
  const liveIds = $derived(link.sessions.map(({ id }) => id).join('\n'));
  const shown = $derived(saved.filter(({ id }) => !link.find(id)));
  const mayAct = $derived(link.mayControl && link.client !== undefined);

  $effect(() => {
    void liveIds;
    if (!link.client?.supports('saved.list')) return;
    link.client.listSaved().then(
      (sessions) => (saved = sessions),
      () => undefined,
    );
  });

  function nameOf({ id, label }: SavedSessionInfo): string {
    return label ?? id.replace(/^default::/, '');
  }

  function restore({ workspaceId, terminalId, root, mode }: SavedSessionInfo): void {
    startWorkspaceTerminal(workspaceId, terminalId, { cwd: root, mode }).catch(report);
  }

  function forget({ id }: SavedSessionInfo): void {
    link.client?.stop(id).then(() => (saved = saved.filter((other) => other.id !== id)), report);
  }
</script>

{#if shown.length > 0}
  <h2>Saved</h2>
  <ul aria-label="Saved">
    {#each shown as session (session.id)}
      <li data-state="saved">
        <button
          disabled={!mayAct}
          title="Restore the screen of {new Date(session.savedAt).toLocaleString()}"
          onclick={() => restore(session)}
        >
          <span class="line name">{nameOf(session)}</span>
          <span class="line muted">{shortenPath(session.cwd)}</span>
          <span class="line muted">{session.running ?? session.lastCommand}</span>
        </button>
        {#if mayAct}<IconButton
            icon={X}
            label="Forget {nameOf(session)}"
            onclick={() => forget(session)}
          />{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  h2 {
    margin-top: 16px;
    padding: 0 0 6px 9px;
    font-size: 12px;
    font-weight: 600;
  }

  li {
    display: flex;
    align-items: center;
    margin-bottom: 2px;
    border-radius: 8px;
  }

  li:hover {
    background: var(--hover);
  }

  button {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    padding: 6px 8px 6px 10px;
    text-align: left;
  }

  .name {
    font-weight: 500;
  }

  .muted {
    font-size: 12px;
  }
</style>
