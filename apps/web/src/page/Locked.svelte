<script lang="ts">
  import { adoptLink } from './daemon/access.js';
  import { link } from './daemon/link.svelte.js';
  import Notice from './ui/Notice.svelte';

  let text = $state('');
  let tried = $state(false);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (adoptLink(text)) link.reconnect();
    tried = true;
  }
</script>

<Notice title={link.refusal === 'revoked' ? 'This link has been revoked' : 'This page needs its token'}>
  <p class="muted">
    {#if link.refusal === 'revoked'}
      <code>termyard web --new-token</code> has ended it, and left the terminals running. Open a new link, or paste
      it here.
    {:else}
      Open the whole URL that <code>termyard web</code> printed, or paste it here.
    {/if}
  </p>
  <form class="actions" {onsubmit}>
    <input
      bind:value={text}
      type="password"
      aria-label="URL with token"
      placeholder="{location.origin}/#token=…"
      autocomplete="off"
      oninput={() => (tried = false)}
    />
    <button class="button primary">Open</button>
  </form>
  {#if tried}<p class="error" role="alert">That URL’s token is missing or no longer valid.</p>{/if}
</Notice>

<style>
  form,
  input {
    width: 100%;
  }
</style>
