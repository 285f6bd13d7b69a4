<script lang="ts">
  import { messageOf } from '@termyard/core/internal';
  import type { SessionInfo } from '@termyard/sessiond-client';
  import { untrack } from 'svelte';
  import { link } from '../daemon/link.svelte.js';
  import Dialog from '../ui/Dialog.svelte';

  const { session, onclose }: { session: SessionInfo; onclose: () => void } = $props();

  let label = $state(untrack(() => session.label) ?? '');
  let error = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    link.client
      ?.setLabel(session.id, label)
      .then(onclose, (problem: unknown) => (error = messageOf(problem)));
  }
</script>

<Dialog title="Rename the terminal" {onclose}>
  <form class="fields" {onsubmit} oninput={() => (error = '')}>
    <label class="field">
      Name
      <input
        bind:value={label}
        placeholder={session.terminalId}
        maxlength="256"
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
    <p class="muted">Everyone sees the name. Its id stays <code>{session.id}</code>.</p>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <div class="actions"><button class="button primary" disabled={!link.client}>Rename</button></div>
  </form>
</Dialog>
