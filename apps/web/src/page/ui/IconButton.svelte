<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { keysOf, type Shortcut } from '../state/shortcuts.js';

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon;
    label: string;
    shortcut?: Shortcut;
  }

  const { icon: Icon, label, shortcut, ...rest }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  title={shortcut ? `${label} (${keysOf(shortcut)})` : label}
  {...rest}
>
  <Icon size={15} />
</button>

<style>
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    color: var(--muted);
  }

  button:enabled:hover,
  button[aria-pressed='true'] {
    background: var(--hover);
    color: var(--text);
  }

  @media (pointer: coarse) {
    button {
      width: 34px;
      height: 34px;
    }
  }
</style>
