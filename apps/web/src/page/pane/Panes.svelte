<script lang="ts">
  import { link } from '../daemon/link.svelte.js';
  import { layout } from '../state/layout.svelte.js';
  import PaneHeader from './PaneHeader.svelte';
  import PaneNote from './PaneNote.svelte';
  import TerminalView from './TerminalView.svelte';

  const count = $derived(layout.panes.length);
  const columns = $derived(Math.ceil(Math.sqrt(count)));
</script>

<div
  class={['panes', { several: count > 1, stale: !link.client }]}
  style:--columns={columns}
  style:--rest={columns - ((count - 1) % columns)}
>
  {#each layout.mounted as session (session.id)}
    {const shown = $derived(layout.panes.includes(session))}
    {const focused = $derived(session.id === layout.focused?.id)}
    <section
      aria-label={session.id}
      class={{ focused, last: session === layout.panes.at(-1) }}
      hidden={!shown}
    >
      {#if shown}
        <PaneHeader {session} />
        <PaneNote {session} />
      {/if}
      <div
        class="body"
        role="presentation"
        onfocusin={() => focused || layout.focus(session.id)}
        onpointerdown={() => focused && layout.focus(session.id)}
      >
        <TerminalView {session} {focused} {shown} />
      </div>
    </section>
  {/each}
</div>

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: 8px;
    min-height: 0;
  }

  section,
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  section {
    container-type: inline-size;
    isolation: isolate;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
  }

  section[hidden] {
    display: none;
  }

  /* The last pane takes the rest of its row. */
  .last {
    grid-column-end: span var(--rest);
  }

  .several .focused {
    border-color: color-mix(in srgb, var(--accent) 65%, var(--line));
  }

  .stale section {
    opacity: 0.55;
  }

  @media (max-width: 720px), (max-height: 500px) and (pointer: coarse) {
    .panes {
      grid-template-columns: minmax(0, 1fr);
      overflow-y: auto;
    }

    .several {
      --touch-action: auto;
      grid-auto-rows: minmax(280px, 1fr);
    }

    .last {
      grid-column-end: auto;
    }
  }
</style>
