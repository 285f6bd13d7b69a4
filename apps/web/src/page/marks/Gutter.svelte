<script lang="ts">
  import type { Terminal } from '@xterm/xterm';
  import { describeOutcome, toneOf } from '../activity/describe.js';
  import Outcome from '../activity/Outcome.svelte';
  import { shortcutFor } from '../state/shortcuts.js';
  import { showCommand } from '../state/views.svelte.js';
  import type { LineMark, Marks } from './marks.js';

  const { terminal, marks, focused }: { terminal: Terminal; marks: Marks; focused: boolean } = $props();

  let gutter: HTMLElement;
  let inView = $state.raw<(LineMark & { top: number })[]>([]);
  let rowHeight = $state(0);
  /** The command that the keys last jumped to. */
  let currentId = $state<string>();
  let spoken = $state('');

  function measure(): void {
    const { type, viewportY } = terminal.buffer.active;
    const rows = type === 'normal' ? terminal.rows : 0;
    const shown = marks.all.filter(({ line }) => line >= viewportY && line < viewportY + rows);
    if (shown.length === 0 && inView.length === 0) return;
    const screen = terminal.element?.querySelector('.xterm-screen')?.getBoundingClientRect();
    if (!screen) return;
    rowHeight = screen.height / terminal.rows;
    const top = screen.top - gutter.getBoundingClientRect().top;
    inView = shown.map((mark) => ({ ...mark, top: top + (mark.line - viewportY) * rowHeight }));
  }

  $effect(() => {
    let frame = 0;
    const measureSoon = (): void => {
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        measure();
      });
    };
    const host = terminal.element?.parentElement;
    const listeners = [terminal.onRender(measureSoon), terminal.onKey(() => (currentId = undefined))];
    // The pane scrolls if the terminal is too large for it.
    host?.addEventListener('scroll', measureSoon);
    // By the time of the clean-up, the attachment that the prop comes from may have ended.
    const followed = marks;
    followed.onChange = measureSoon;
    measureSoon();
    return () => {
      for (const listener of listeners) listener.dispose();
      host?.removeEventListener('scroll', measureSoon);
      followed.onChange = () => undefined;
      cancelAnimationFrame(frame);
    };
  });

  /** From the last jump if that is still in view, or else from the prompt, or from where the reader has scrolled to. */
  function jump(back: boolean): void {
    const { type, viewportY, baseY } = terminal.buffer.active;
    if (type !== 'normal') return;
    const { all } = marks;
    const current = all.find(
      ({ id, line }) => id === currentId && line >= viewportY && line < viewportY + terminal.rows,
    );
    const from = current?.line ?? (viewportY === baseY ? Infinity : viewportY);
    const target = back
      ? (all.findLast(({ line }) => line < from) ?? current)
      : all.find(({ line }) => line > from);
    currentId = target?.id;
    if (!target) return back ? undefined : terminal.scrollToBottom();
    terminal.scrollToLine(target.line);
    spoken = `${terminal.buffer.normal.getLine(target.line)?.translateToString(true)}: ${describeOutcome(target)}`;
    measure();
    const top = inView.find(({ id }) => id === currentId)?.top ?? 0;
    if (top < 0 || top + rowHeight > gutter.clientHeight) terminal.element?.parentElement?.scrollBy(0, top);
  }

  function onkeydown(event: KeyboardEvent): void {
    const shortcut = focused && !gutter.closest('[inert]') && shortcutFor(event);
    if (shortcut === 'earlier' || shortcut === 'later') jump(shortcut === 'earlier');
  }
</script>

<svelte:window {onkeydown} />

<div class="gutter" bind:this={gutter}>
  {#each inView as mark (mark.id)}
    <div
      class={['mark', toneOf(mark), { current: mark.id === currentId }]}
      style:top="{mark.top}px"
      style:height="{rowHeight}px"
    >
      <button
        tabindex="-1"
        aria-label="Command: {describeOutcome(mark)}"
        title="{describeOutcome(mark)} · click for its output"
        onclick={() => showCommand(mark.id)}
      ></button>
      {#if toneOf(mark) === 'failed'}<Outcome outcome={mark} />{/if}
    </div>
  {/each}
  <p aria-live="polite">{spoken}</p>
</div>

<style>
  .gutter {
    position: absolute;
    inset: 8px 14px 4px 0;
    overflow: clip;
    pointer-events: none;
  }

  .mark {
    position: absolute;
    inset-inline: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    color: var(--muted);
    line-height: 1.2;
  }

  .current {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
  }

  button {
    display: grid;
    place-items: center;
    width: 12px;
    height: 100%;
    pointer-events: auto;
  }

  button::before {
    content: '';
    box-sizing: border-box;
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: var(--accent);
  }

  .running button::before {
    border: 1.5px solid var(--accent);
    background: none;
  }

  .failed button::before {
    border-radius: 1px;
    background: var(--danger);
  }

  /* For screen readers alone. */
  p {
    opacity: 0;
  }
</style>
