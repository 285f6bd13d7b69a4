<script lang="ts">
  import Server from '@lucide/svelte/icons/server';

  interface Props {
    name: string;
    status: string;
    /** Absent for the machine that is shown. */
    onclick?: () => void;
  }

  const { name, status, onclick }: Props = $props();
</script>

<h2>
  <svelte:element
    this={onclick ? 'button' : 'span'}
    role={onclick ? 'link' : undefined}
    class="machine"
    {onclick}
  >
    <Server size={13} />
    <span class="line">{name}</span>
    <span class={['status', status === 'down' ? 'error' : 'muted']}>{status}</span>
  </svelte:element>
</h2>

<style>
  h2 {
    margin-top: 12px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }

  .machine {
    display: flex;
    align-items: center;
    gap: 7px;
    width: 100%;
    min-height: 28px;
    padding: 0 9px;
    font-weight: 600;
  }

  button.machine:hover {
    background: var(--hover);
  }

  .status {
    flex: none;
    margin-left: auto;
    font-size: 12px;
    font-weight: 400;
  }
</style>
