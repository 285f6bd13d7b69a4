<script lang="ts">
  import ListX from '@lucide/svelte/icons/list-x';
  import Plus from '@lucide/svelte/icons/plus';
  import { link } from '../daemon/link.svelte.js';
  import { needyEverywhere } from '../machines/everywhere.js';
  import MachineHeading from '../machines/MachineHeading.svelte';
  import OtherMachines from '../machines/OtherMachines.svelte';
  import { others } from '../machines/others.svelte.js';
  import { shownMachine } from '../machines/shown.js';
  import { clearEnded, newTerminal } from '../state/actions.js';
  import { shortenPath } from '../state/describe.js';
  import { layout } from '../state/layout.svelte.js';
  import IconButton from '../ui/IconButton.svelte';
  import SavedSessions from './SavedSessions.svelte';
  import SessionRow from './SessionRow.svelte';

  let nav: HTMLElement;
  const needy = $derived(needyEverywhere());

  function onkeydown({ key, target, altKey, ctrlKey }: KeyboardEvent): void {
    if (altKey || ctrlKey || (key !== 'ArrowDown' && key !== 'ArrowUp')) return;
    const rows = [...nav.querySelectorAll<HTMLElement>('[aria-current]')];
    rows[rows.indexOf(target as HTMLElement) + (key === 'ArrowDown' ? 1 : -1)]?.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from the buttons inside) -->
<nav aria-label="Terminals" bind:this={nav} {onkeydown}>
  {#if needy.length > 0}
    <div class="heading"><h2>Needs you</h2></div>
    <ul aria-label="Needs you">
      {#each needy as { machine, session } (`${machine} ${session.id}`)}<SessionRow
          {session}
          {machine}
        />{/each}
    </ul>
  {/if}
  {#if others.machines.length > 0}
    <MachineHeading name={shownMachine} status={link.status === 'offline' ? 'down' : 'shown'} />
  {/if}
  {#each layout.workspaces as { id, root, sessions } (id)}
    <div class="heading">
      <h2 class="line">{id}</h2>
      <span class="line muted" title={root}>{shortenPath(root)}</span>
      {#if link.mayControl}
        {#if sessions.some(({ state }) => state === 'exited')}
          <IconButton
            icon={ListX}
            label="Clear the ended terminals of {id}"
            disabled={!link.client}
            onclick={() => clearEnded(sessions)}
          />
        {/if}
        <IconButton
          icon={Plus}
          label="Add a terminal to {id}"
          disabled={!link.client}
          onclick={() => newTerminal(id)}
        />
      {/if}
    </div>
    <ul aria-label={id}>
      {#each sessions.filter(({ attention }) => !attention) as session (session.id)}<SessionRow
          {session}
        />{/each}
    </ul>
  {/each}
  <SavedSessions />
  <OtherMachines />
</nav>

<style>
  nav {
    flex: 1;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .heading {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 30px;
    margin-top: 10px;
    padding-left: 9px;
    font-size: 12px;
  }

  h2 {
    font-weight: 600;
  }

  span {
    flex: 1;
  }
</style>
