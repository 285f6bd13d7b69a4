<script lang="ts">
  import { link } from '../daemon/link.svelte.js';
  import { stopTerminal } from '../state/actions.js';
  import { describeState, heldByOther, nameOf } from '../state/describe.js';
  import { layout } from '../state/layout.svelte.js';
  import { overlays } from '../state/overlays.svelte.js';
  import Dialog from '../ui/Dialog.svelte';
  import SettingsDialog from './SettingsDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import ShortcutsDialog from './ShortcutsDialog.svelte';
  import WorkspaceDialog from './WorkspaceDialog.svelte';

  const closing = $derived(link.find(overlays.closingId));

  // A later terminal may get the same id, and must not inherit the question.
  $effect(() => {
    if (!closing) overlays.closingId = undefined;
  });

  function onclose(): void {
    overlays.dialog = overlays.closingId = undefined;
    layout.focusRequests++;
  }

  function confirm(id: string): void {
    stopTerminal(id);
    onclose();
  }
</script>

{#if closing}
  <Dialog title="Close {nameOf(closing)}?" {onclose}>
    <div class="muted">
      <p class="line">{describeState(closing)}</p>
      {#if heldByOther(closing)}<p class="line">Held by {closing.holder?.name}</p>{/if}
    </div>
    <p>Closing ends every program in this terminal, for everyone.</p>
    <div class="actions">
      <button class="button" onclick={onclose}>Keep it</button>
      <button class="button danger" onclick={() => confirm(closing.id)}>Close it</button>
    </div>
  </Dialog>
{:else if overlays.dialog === 'workspace'}
  <WorkspaceDialog {onclose} />
{:else if overlays.dialog === 'share' && link.admission}
  <ShareDialog watchToken={link.admission.watchToken} {onclose} />
{:else if overlays.dialog === 'settings'}
  <SettingsDialog {onclose} />
{:else if overlays.dialog === 'shortcuts'}
  <ShortcutsDialog {onclose} />
{/if}
