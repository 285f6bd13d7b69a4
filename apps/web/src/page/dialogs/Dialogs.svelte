<script lang="ts">
  import { link } from '../daemon/link.svelte.js';
  import { layout } from '../state/layout.svelte.js';
  import { overlays } from '../state/overlays.svelte.js';
  import CloseDialog from './CloseDialog.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import SettingsDialog from './SettingsDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import ShortcutsDialog from './ShortcutsDialog.svelte';
  import WorkspaceDialog from './WorkspaceDialog.svelte';

  const closing = $derived(link.find(overlays.closing?.id));
  const renaming = $derived(link.find(overlays.renamingId));

  // A later terminal may get the same id, and must not inherit the question.
  $effect(() => {
    if (closing?.createdAt !== overlays.closing?.createdAt) overlays.closing = undefined;
    if (!renaming) overlays.renamingId = undefined;
  });

  function onclose(): void {
    overlays.dialog = overlays.closing = overlays.renamingId = undefined;
    layout.focusRequests++;
  }
</script>

{#if closing}
  <CloseDialog session={closing} jobs={overlays.closing?.jobs} {onclose} />
{:else if renaming}
  <RenameDialog session={renaming} {onclose} />
{:else if overlays.dialog === 'workspace'}
  <WorkspaceDialog {onclose} />
{:else if overlays.dialog === 'share' && link.admission}
  <ShareDialog watchToken={link.admission.watchToken} {onclose} />
{:else if overlays.dialog === 'settings'}
  <SettingsDialog {onclose} />
{:else if overlays.dialog === 'shortcuts'}
  <ShortcutsDialog {onclose} />
{/if}
