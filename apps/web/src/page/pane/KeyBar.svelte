<script lang="ts">
  import type { Terminal } from '@xterm/xterm';

  /** The keys that a phone's keyboard lacks. `control` holds Ctrl for the next key. */
  let { terminal, control = $bindable() }: { terminal: Terminal; control: boolean } = $props();

  const arrow = (letter: string) => () =>
    `\x1b${terminal.modes.applicationCursorKeysMode ? 'O' : '['}${letter}`;
  const keys = [
    { label: 'Esc', name: 'Escape', text: () => '\x1b' },
    { label: 'Tab', name: 'Tab', text: () => '\t' },
    { label: '^C', name: 'Control C', text: () => '\x03' },
    { label: '←', name: 'Left', text: arrow('D') },
    { label: '↓', name: 'Down', text: arrow('B') },
    { label: '↑', name: 'Up', text: arrow('A') },
    { label: '→', name: 'Right', text: arrow('C') },
  ];

  /** Taking the focus would put the phone's keyboard away. */
  const onmousedown = (event: MouseEvent) => event.preventDefault();
</script>

<div role="group" aria-label="Extra keys">
  <button data-repeats {onmousedown} aria-pressed={control} onclick={() => (control = !control)}>Ctrl</button>
  {#each keys as { label, name, text } (name)}
    <button data-repeats {onmousedown} aria-label={name} onclick={() => terminal.input(text())}>
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 4px;
    padding: 6px;
    border-top: 1px solid var(--line);
  }

  button {
    flex: 1;
    height: 36px;
    background: var(--hover);
    font-weight: 500;
    touch-action: manipulation;
  }

  button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
