<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Search from '@lucide/svelte/icons/search';
  import X from '@lucide/svelte/icons/x';
  import type { SessionInfo } from '@termyard/sessiond-client';
  import { link } from '../daemon/link.svelte.js';
  import { onMachine } from '../machines/shown.js';
  import ReplayButton from '../replay/ReplayButton.svelte';
  import { closeTerminal, restartTerminal, toggleControl } from '../state/actions.js';
  import {
    describeAttention,
    describeState,
    heldByMe,
    heldByOther,
    moodOf,
    nameOf,
    shortenPath,
    withWhere,
  } from '../state/describe.js';
  import { layout } from '../state/layout.svelte.js';
  import { overlays } from '../state/overlays.svelte.js';
  import { keysOf } from '../state/shortcuts.js';
  import HolderBadge from '../ui/HolderBadge.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import StateDot from '../ui/StateDot.svelte';

  const { session }: { session: SessionInfo } = $props();

  const mood = $derived(moodOf(session));
  const detail = $derived.by(() => {
    if (session.attention) return describeAttention(session.attention);
    const isPlain = session.state === 'idle' && !session.lastExitCode;
    return withWhere(session, isPlain ? session.title || shortenPath(session.cwd) : describeState(session));
  });

  function onclick({ target }: MouseEvent): void {
    if (target instanceof Element && !target.closest('button')) layout.show(session.id);
  }

  function showAlone(): void {
    layout.show(session.id);
    layout.grid = false;
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (keys have their own way to a pane) -->
<header data-state={session.state} data-mood={mood} {onclick}>
  <StateDot {session} />
  <h2 class="line" title={session.id}>
    <span class="workspace">{onMachine(session.workspaceId)}&thinsp;/&thinsp;</span>{nameOf(session)}
  </h2>
  <div class="status">
    <span class="line detail" title={detail}>{detail}</span>
    <span class="holder">
      {#if heldByOther(session) || !link.mayControl}Read-only{/if}
      <HolderBadge {session} />
    </span>
  </div>
  <!-- A new shell would take the id of an agent that is done, and its last screen with that. -->
  {#if link.mayControl && session.state === 'exited' && (session.ending?.how ?? 'stopped') === 'stopped'}
    <button class="button small" disabled={!link.client} onclick={() => restartTerminal(session)}>
      New shell
    </button>
  {:else if link.mayControl && session.holder}
    <button
      class={['button small', { primary: heldByMe(session) || mood === 'asking' }]}
      title={keysOf('control')}
      disabled={!link.client}
      onclick={() => toggleControl(session)}
    >
      {heldByMe(session) ? 'Hand back' : 'Take control'}
    </button>
  {/if}
  <span class="tools">
    {#if layout.panes.length > 1}
      <IconButton icon={EyeOff} label="Hide from the grid" onclick={() => layout.hide(session.id)} />
      <IconButton icon={Maximize} label="Show alone" onclick={showAlone} />
    {:else}
      <ReplayButton sessionId={session.id} />
      <IconButton
        icon={Search}
        label="Search"
        shortcut="find"
        onclick={() => (overlays.searchingId = session.id)}
      />
      {#if link.mayControl}
        <IconButton
          icon={Pencil}
          label="Rename terminal"
          shortcut="rename"
          disabled={!link.client || session === layout.gone}
          onclick={() => (overlays.renamingId = session.id)}
        />
        <IconButton
          icon={X}
          label="Close terminal"
          shortcut="close"
          disabled={!link.client}
          onclick={() => closeTerminal(session)}
        />
      {/if}
    {/if}
  </span>
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0 9px;
    min-height: 40px;
    padding: 0 6px 0 13px;
    border-bottom: 1px solid var(--line);
    background: var(--mood-ground);
  }

  h2 {
    font-weight: 600;
  }

  .workspace {
    color: var(--muted);
    font-weight: 400;
  }

  .status {
    flex: 1;
    gap: 9px;
    min-width: 0;
  }

  .detail {
    flex: 1;
    color: var(--mood-text);
    font-size: 12px;
  }

  .status,
  .holder,
  .tools {
    display: flex;
    align-items: center;
  }

  .holder {
    flex: none;
    gap: 8px;
    color: var(--muted);
    font-size: 12px;
  }

  /* A narrow pane gives its state and its holder a row of their own. */
  @container (width < 640px) {
    header {
      flex-wrap: wrap;
      padding-block: 4px;
    }

    h2 {
      flex: 1;
    }

    .status {
      flex-basis: 100%;
      order: 1;
      height: 20px;
      padding-right: 4px;
    }
  }
</style>
