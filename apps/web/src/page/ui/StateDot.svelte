<script lang="ts">
  import type { SessionInfo } from '@termyard/sessiond-client';

  const { session }: { session: SessionInfo } = $props();
</script>

<span data-state={session.state} class={{ failed: session.exitCode !== 0 }} aria-hidden="true"></span>

<style>
  span {
    flex: none;
    width: 8px;
    height: 8px;
    border: 1.5px solid var(--muted);
    border-radius: 50%;
  }

  [data-state='running'] {
    border: 0;
    background: var(--accent);
  }

  [data-state='waiting-for-input'] {
    border: 0;
    background: var(--waiting-fill);
    box-shadow: 0 0 0 3px color-mix(in srgb, var(--waiting-fill) 30%, transparent);
  }

  [data-state='exited'] {
    border: 0;
    border-radius: 2px;
    background: var(--muted);
  }

  [data-state='exited'].failed {
    background: var(--danger);
  }
</style>
