<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Search from '@lucide/svelte/icons/search';
  import X from '@lucide/svelte/icons/x';
  import type { SessionInfo } from '@termyard/sessiond-client';
  import { link } from '../daemon/link.svelte.js';
  import ReplayButton from '../replay/ReplayButton.svelte';
  import { closeTerminal, restartTerminal, toggleControl } from '../state/actions.js';
  import { describeState, heldByMe, heldByOther, nameOf, shortenPath } from '../state/describe.js';
  import { layout } from '../state/layout.svelte.js';
  import { overlays } from '../state/overlays.svelte.js';
  import { keysOf } from '../state/shortcuts.js';
  import HolderBadge from '../ui/HolderBadge.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import StateDot from '../ui/StateDot.svelte';

  const { session }: { session: SessionInfo } = $props();

  const detail = $derived(
    session.state === 'idle' ? session.title || shortenPath(session.cwd) : describeState(session),
  );

  /** This button takes the place of the grid's, so the second half of a double click must not count. */
  function close({ detail: clicks }: MouseEvent): void {
    if (clicks < 2) closeTerminal(session);
    else layout.show(session.id);
  }

  function showAlone(): void {
    layout.show(session.id);
    layout.grid = false;
  }
</script>

<header data-state={session.state}>
  <StateDot {session} />
  <h2 class="line" title={session.id}>
    <span class="workspace">{session.workspaceId}&thinsp;/&thinsp;</span>{nameOf(session)}
  </h2>
  <span class="line detail" title={detail}>{detail}</span>
  <span class="holder">
    {#if heldByOther(session) || !link.mayControl}Read-only{/if}
    <HolderBadge {session} />
  </span>
  {#if link.mayControl && session.state === 'exited'}
    <button class="button small" disabled={!link.client} onclick={() => restartTerminal(session)}>
      New shell
    </button>
  {:else if link.mayControl && session.holder}
    <button
      class={['button small', { primary: heldByMe(session) || session.state === 'waiting-for-input' }]}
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
          icon={X}
          label="Close terminal"
          shortcut="close"
          disabled={!link.client}
          onclick={close}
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
    gap: 9px;
    height: 40px;
    padding: 0 6px 0 13px;
    border-bottom: 1px solid var(--line);
  }

  h2 {
    font-weight: 600;
  }

  .workspace,
  .detail {
    color: var(--muted);
    font-weight: 400;
  }

  .detail {
    flex: 1;
    font-size: 12px;
  }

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

  [data-state='waiting-for-input'] {
    background: color-mix(in srgb, var(--waiting-fill) 13%, transparent);
  }

  [data-state='waiting-for-input'] .detail {
    color: var(--waiting);
    font-weight: 500;
  }

  @container (width < 640px) {
    .workspace,
    .holder {
      display: none;
    }
  }
</style>
