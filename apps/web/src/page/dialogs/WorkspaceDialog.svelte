<script lang="ts">
  import { messageOf } from '@termyard/core/internal';
  import { workspaceFor } from '@termyard/sessiond-client';
  import { link } from '../daemon/link.svelte.js';
  import { startNumberedTerminal } from '../state/actions.js';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let directory = $state('');
  let name = $state('');
  let error = $state('');
  let isStarting = false;

  const cwd = $derived(directory.trim());
  const folderName = $derived(
    cwd
      ? workspaceFor(
          cwd.replace(/^~(?=\/|$)/, () => link.admission?.home ?? ''),
          link.sessions,
        )
      : 'workspace',
  );

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isStarting) return;
    isStarting = true;
    const id = name.trim() || folderName;
    try {
      if (/::|:$/.test(id)) throw new Error('A workspace’s name cannot hold "::" or end in ":".');
      await startNumberedTerminal(id, { cwd });
      onclose();
    } catch (problem) {
      error = messageOf(problem);
    } finally {
      isStarting = false;
    }
  }
</script>

<Dialog title="New workspace" {onclose}>
  <form class="fields" {onsubmit} oninput={() => (error = '')}>
    <label class="field">
      Directory
      <input
        bind:value={directory}
        required
        placeholder="~/code/project"
        autocapitalize="off"
        spellcheck="false"
      />
    </label>
    <label class="field">
      Name
      <input bind:value={name} placeholder={folderName} autocapitalize="off" spellcheck="false" />
    </label>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <div class="actions"><button class="button primary">Start workspace</button></div>
  </form>
</Dialog>
