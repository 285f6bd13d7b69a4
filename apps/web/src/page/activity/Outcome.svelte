<script lang="ts">
  import { describeOutcome, toneOf, type Outcome } from './describe.js';

  const { outcome }: { outcome: Outcome } = $props();
</script>

<span class={toneOf(outcome)}>{describeOutcome(outcome)}</span>

<style>
  span {
    flex: none;
    padding: 1px 7px;
    border-radius: 9px;
    background: color-mix(in srgb, currentColor 13%, var(--surface));
    color: var(--muted);
    font-size: 11px;
    font-weight: 500;
    white-space: nowrap;
  }

  .running {
    color: var(--accent);
  }

  .failed {
    color: var(--danger);
    font-weight: 600;
  }
</style>
