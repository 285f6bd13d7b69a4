<script lang="ts">
  import Banners from './Banners.svelte';
  import { link } from './daemon/link.svelte.js';
  import Panes from './pane/Panes.svelte';
  import Launchers from './sidebar/Launchers.svelte';
  import { layout } from './state/layout.svelte.js';
  import { views } from './state/views.svelte.js';
  import Notice from './ui/Notice.svelte';
  import Views from './Views.svelte';
</script>

<div class="stage">
  <div class="terminals" inert={views.activity || !!views.replay}>
    {#if layout.panes.length > 0}
      <Panes />
    {:else if link.client}
      <Notice title="No terminals">
        <p class="muted">Those that agents, the command line or VS Code open appear here by themselves.</p>
        {#if link.mayControl}<Launchers />{/if}
      </Notice>
    {/if}
  </div>
  <Views />

  <Banners />
</div>

<style>
  .stage {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .terminals {
    display: contents;
  }
</style>
