<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<div class="notice">
  <img src="/icon.svg" alt="" width="40" height="40" />
  <h2>{title}</h2>
  {@render children()}
</div>

<style>
  .notice {
    display: grid;
    justify-items: center;
    gap: 14px;
    max-width: 440px;
    margin: auto;
    padding: 24px;
    text-align: center;
  }

  h2 {
    font-size: 17px;
    font-weight: 600;
  }
</style>
