<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import { needyEverywhere, showNextNeedy } from '../machines/everywhere.js';
  import { overlays } from '../state/overlays.svelte.js';
  import IconButton from '../ui/IconButton.svelte';

  const count = $derived(needyEverywhere().length);
</script>

<header>
  <IconButton
    icon={Menu}
    label="Show the terminals"
    aria-expanded={overlays.drawer}
    onclick={() => (overlays.drawer = true)}
  />
  <span>Termyard</span>
  {#if count > 0}
    <button class="button small" onclick={showNextNeedy}>
      {count}
      {count === 1 ? 'needs' : 'need'} you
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
