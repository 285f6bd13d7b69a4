<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { SessionInfo } from '@termyard/sessiond-client';
  import { link } from '../daemon/link.svelte.js';
  import { showOn } from '../machines/everywhere.js';
  import { onMachine, shownMachine } from '../machines/shown.js';
  import { closeTerminal } from '../state/actions.js';
  import {
    describeAttention,
    describeState,
    fullNameOf,
    moodOf,
    nameOf,
    withWhere,
  } from '../state/describe.js';
  import { layout } from '../state/layout.svelte.js';
  import HolderBadge from '../ui/HolderBadge.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import StateDot from '../ui/StateDot.svelte';

  const { session, machine = shownMachine }: { session: SessionInfo; machine?: string } = $props();
  const isShown = $derived(machine === shownMachine);
  const current = $derived(isShown && session.id === layout.focused?.id);
  const { attention } = $derived(session);
  // One that needs someone is listed apart from its workspace.
  const name = $derived.by(() => {
    if (attention) return onMachine(fullNameOf(session), machine);
    return isShown ? nameOf(session) : fullNameOf(session);
  });
  const description = $derived(
    attention ? describeAttention(attention) : withWhere(session, describeState(session)),
  );
</script>

<li data-state={session.state} data-mood={moodOf(session)} class={{ current }}>
  <button class="row" aria-current={current} onclick={() => showOn({ machine, session })}>
    <StateDot {session} />
    <span class="name"><span class="line">{name}</span> <HolderBadge {session} /></span>
    <span class={['line state', { whole: attention }]} title={description}>{description}</span>
  </button>
  {#if isShown && link.mayControl && link.client}
    <span class="close">
      <IconButton icon={X} label="Close {nameOf(session)}" onclick={() => closeTerminal(session)} />
    </span>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    margin-bottom: 2px;
    border: 1px solid transparent;
    border-radius: 8px;
    background-image: linear-gradient(var(--mood-ground) 0 0);
  }

  li:hover {
    background-color: var(--hover);
  }

  li.current {
    border-color: var(--line);
    background-color: var(--raised);
  }

  li.current:is([data-mood='asking'], [data-mood='failed']) {
    border-color: var(--mood);
  }

  .row {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0 10px;
    min-width: 0;
    padding: 6px 8px 6px 9px;
    text-align: left;
  }

  .name {
    display: flex;
    align-items: center;
    gap: 7px;
    font-weight: 500;
  }

  .state {
    grid-column: 2;
    color: var(--mood-text);
    font-size: 12px;
  }

  .whole {
    overflow-wrap: anywhere;
    white-space: normal;
  }

  @media (hover: hover) {
    li:not(:hover, :focus-within) .close {
      width: 0;
      overflow: hidden;
    }
  }
</style>
