<script lang="ts">
  import { linkTo } from '../../contract.js';
  import { others } from '../machines/others.svelte.js';
  import Dialog from '../ui/Dialog.svelte';

  const { watchToken, onclose }: { watchToken: string; onclose: () => void } = $props();

  let field: HTMLInputElement;
  let copied = $state(false);

  function copy(): void {
    field.select();
    // `navigator.clipboard` is missing on plain http.
    copied = document.execCommand('copy');
  }
</script>

<Dialog title="Let someone watch" {onclose}>
  <p class="muted">
    Whoever has this link, and can reach this address, sees every open terminal, with its scrollback, commands
    and recording. They cannot type, resize or close anything.
    {#if others.machines.length > 0}That holds on every machine in the sidebar.{/if}
  </p>
  <div class="actions">
    <input
      bind:this={field}
      readonly
      aria-label="Watch-only link"
      value={linkTo(location.origin, watchToken)}
    />
    <button class="button primary" onclick={copy}>{copied ? 'Copied' : 'Copy'}</button>
  </div>
</Dialog>

<style>
  input {
    flex: 1;
  }
</style>
