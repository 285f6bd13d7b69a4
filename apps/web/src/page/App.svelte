<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { link } from './daemon/link.svelte.js';
  import { remember } from './daemon/resume.js';
  import Dialogs from './dialogs/Dialogs.svelte';
  import Locked from './Locked.svelte';
  import { others } from './machines/others.svelte.js';
  import { isFar } from './machines/shown.js';
  import PhoneBar from './sidebar/PhoneBar.svelte';
  import Sidebar from './sidebar/Sidebar.svelte';
  import Stage from './Stage.svelte';
  import { tabIcon, tabTitle } from './state/alerts.js';
  import { onShortcut } from './state/keyboard.js';
  import { layout } from './state/layout.svelte.js';
  import { overlays } from './state/overlays.svelte.js';
  import { currentTheme, phone, saveSettings, touchScreen } from './state/settings.svelte.js';
  import { toast } from './state/toast.svelte.js';
  import { views } from './state/views.svelte.js';

  const title = $derived(tabTitle());
  const icon = $derived(tabIcon());
  const focusedId = $derived(layout.focused?.id);

  /** A click on nothing, or on a button that then goes, would leave the keys with no terminal. */
  async function onclick(): Promise<void> {
    await tick();
    const isAdrift = document.activeElement === document.body && getSelection()?.type !== 'Range';
    const isCovered = overlays.drawer || views.activity || views.replay;
    if (isAdrift && !touchScreen.current && !isCovered) layout.focusRequests++;
  }

  $effect(() => document.querySelector('link[rel=icon]')?.setAttribute('href', icon));
  $effect(saveSettings);
  $effect(() => {
    const hosts = link.status === 'refused' ? undefined : link.admission?.hosts;
    untrack(() => others.follow(hosts));
  });
  $effect(() => void (document.documentElement.dataset.theme = currentTheme()));
  $effect(() => {
    if (!link.client) return;
    layout.save();
    remember(link.sessions);
  });
  $effect(() => {
    void [layout.focusRequests, layout.grid];
    overlays.drawer = false;
  });
  $effect(() => {
    if (overlays.searchingId !== focusedId) overlays.searchingId = undefined;
  });
</script>

<svelte:head>
  <title>{title ? `${title} · ` : ''}Termyard</title>
</svelte:head>
<svelte:window onkeydown={onShortcut} {onclick} />

<div class={['app', { phone: phone.current }]}>
  {#if link.status === 'refused'}
    <Locked />
  {:else if link.status !== 'connecting' || (isFar && link.admission)}
    {#if !phone.current}
      <Sidebar />
    {:else if overlays.drawer}
      <div class="drawer">
        <Sidebar />
        <button aria-label="Hide the terminals" onclick={() => (overlays.drawer = false)}></button>
      </div>
    {/if}
    <main>
      {#if phone.current}<PhoneBar />{/if}
      <Stage />
    </main>
    <Dialogs />
  {/if}
  <p class="toast" role="status">{toast.text}</p>
</div>

<style>
  .app {
    display: flex;
    height: 100dvh;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    padding: 8px 8px 8px 0;
  }

  .drawer {
    position: fixed;
    z-index: 1;
    inset: 0;
    display: flex;
  }

  .drawer button {
    flex: 1;
    border-radius: 0;
    background: #0008;
  }

  .toast {
    position: fixed;
    z-index: 2;
    inset: auto 16px 68px;
    width: fit-content;
    max-width: min(640px, 100vw - 32px);
    margin: auto;
    padding: 9px 14px;
    border-radius: 8px;
    background: var(--text);
    box-shadow: var(--shadow);
    color: var(--surface);
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  /* It stays in the page, so that screen readers announce its next text. */
  .toast:empty {
    opacity: 0;
  }

  .phone main {
    padding: 6px;
  }
</style>
