<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import BellOff from '@lucide/svelte/icons/bell-off';
  import Eye from '@lucide/svelte/icons/eye';
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import History from '@lucide/svelte/icons/history';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import SunMoon from '@lucide/svelte/icons/sun-moon';
  import { link } from '../daemon/link.svelte.js';
  import { isNotifying, toggleNotifications } from '../state/alerts.js';
  import { layout } from '../state/layout.svelte.js';
  import { overlays } from '../state/overlays.svelte.js';
  import { toggleActivity, views } from '../state/views.svelte.js';
  import IconButton from '../ui/IconButton.svelte';
  import Launchers from './Launchers.svelte';
  import Workspaces from './Workspaces.svelte';

  const status = $derived(!link.client ? 'Offline' : link.mayControl ? 'Connected' : 'Watch-only');
</script>

<aside>
  <header>
    <img src="/icon.svg" alt="" width="22" height="22" />
    <h1>Termyard</h1>
    {#if link.mayControl}
      <IconButton
        icon={FolderPlus}
        label="New workspace"
        shortcut="workspace"
        disabled={!link.client}
        onclick={() => (overlays.dialog = 'workspace')}
      />
    {/if}
    <IconButton
      icon={History}
      label="Activity"
      shortcut="activity"
      aria-pressed={views.activity}
      onclick={toggleActivity}
    />
    <IconButton
      icon={LayoutGrid}
      label="Grid"
      shortcut="grid"
      aria-pressed={layout.grid}
      onclick={() => (layout.grid = !layout.grid)}
    />
  </header>
  {#if link.mayControl}<Launchers />{/if}
  <Workspaces />
  <footer>
    <span class={['status muted', { online: link.client }]}>{status}</span>
    {#if link.mayControl}
      <IconButton icon={Eye} label="Share a watch-only link" onclick={() => (overlays.dialog = 'share')} />
    {/if}
    <IconButton
      icon={isNotifying() ? Bell : BellOff}
      label="Notify me when a terminal needs me"
      aria-pressed={isNotifying()}
      onclick={toggleNotifications}
    />
    <IconButton icon={SunMoon} label="Appearance" onclick={() => (overlays.dialog = 'settings')} />
    <IconButton
      icon={Keyboard}
      label="Keyboard shortcuts"
      shortcut="help"
      onclick={() => (overlays.dialog = 'shortcuts')}
    />
  </footer>
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    gap: 4px;
    width: 272px;
    height: 100%;
    padding: 8px 10px;
    background: var(--backdrop);
  }

  header,
  footer {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
  }

  header {
    height: 42px;
    padding-left: 3px;
  }

  h1 {
    flex: 1;
    margin-left: 7px;
    font-size: 15px;
    font-weight: 650;
    letter-spacing: -0.01em;
  }

  .status {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    padding-left: 10px;
    font-size: 12px;
  }

  .status::before {
    content: '';
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: var(--danger);
  }

  .online::before {
    background: var(--accent);
  }
</style>
