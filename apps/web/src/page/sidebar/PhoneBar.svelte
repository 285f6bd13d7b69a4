<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import { layout } from '../state/layout.svelte.js';
  import { overlays } from '../state/overlays.svelte.js';
  import IconButton from '../ui/IconButton.svelte';
</script>

<header>
  <IconButton
    icon={Menu}
    label="Show the terminals"
    aria-expanded={overlays.drawer}
    onclick={() => (overlays.drawer = true)}
  />
  <span>Termyard</span>
  {#if layout.needy.length > 0}
    <button class="button small" onclick={() => layout.step(1, layout.needy)}>
      {layout.needy.length}
      {layout.needy.length === 1 ? 'needs' : 'need'} you
    </button>
  {/if}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  span {
    flex: 1;
    font-size: 15px;
    font-weight: 650;
  }

  button {
    border-color: transparent;
    background: var(--waiting-fill);
    color: #241800;
  }
</style>
