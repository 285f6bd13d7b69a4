<script lang="ts">
  import Unplug from '@lucide/svelte/icons/unplug';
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

  <!-- It lies over the panes, so that losing the connection does not change their size. -->
  {#if link.status === 'offline'}
    <div class="banner" role="alert">
      <Unplug size={18} />
      <div>
        <strong>Disconnected. Reconnecting…</strong>
        <p class="muted">
          {#if link.admission?.problem}
            {link.admission.problem}
          {:else}
            Typing is off until then. If <code>termyard web</code> has stopped, start it again.
          {/if}
        </p>
      </div>
    </div>
  {/if}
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

  .banner {
    position: absolute;
    inset: 56px 12px auto;
    display: flex;
    align-items: center;
    gap: 14px;
    width: fit-content;
    margin: auto;
    padding: 12px 18px;
    border: 1px solid color-mix(in srgb, var(--danger) 50%, var(--line));
    border-radius: 10px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--danger);
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--text);
    font-weight: 600;
  }
</style>
