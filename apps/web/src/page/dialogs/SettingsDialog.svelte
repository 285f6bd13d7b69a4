<script lang="ts">
  import { FONT_SIZES, settings } from '../state/settings.svelte.js';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Appearance" {onclose}>
  <label class="field">
    Theme
    <select bind:value={settings.theme}>
      <option value="system">Follow the system</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  </label>
  <label class="field">
    Text size
    <select bind:value={settings.fontSize}>
      {#each FONT_SIZES as size (size)}
        <option value={size}>{size} px</option>
      {/each}
    </select>
  </label>
  <label>
    <input type="checkbox" bind:checked={settings.screenReader} /> Announce output to a screen reader
  </label>
</Dialog>
