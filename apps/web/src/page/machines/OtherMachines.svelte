<script lang="ts">
  import SessionRow from '../sidebar/SessionRow.svelte';
  import MachineHeading from './MachineHeading.svelte';
  import { goTo, others } from './others.svelte.js';
</script>

{#each others.machines as { name, status, problem, sessions } (name)}
  <MachineHeading
    {name}
    status={status === 'up' && sessions.length === 0 ? 'no terminals' : status}
    onclick={() => goTo(name)}
  />
  {#if problem}<p class="muted" title={problem}>{problem}</p>{/if}
  <ul aria-label="On {name}">
    {#each sessions.filter(({ attention }) => !attention) as session (session.id)}
      <SessionRow {session} machine={name} />
    {/each}
  </ul>
{/each}

<style>
  p {
    display: -webkit-box;
    padding: 0 9px 0 29px;
    overflow: hidden;
    font-size: 12px;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
</style>
