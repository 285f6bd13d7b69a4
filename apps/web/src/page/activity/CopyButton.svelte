<script lang="ts">
  const { label, text }: { label: string; text: string | undefined } = $props();

  /** It says so until the text changes. */
  let copied = $derived.by(() => (void text, false));

  /** `navigator.clipboard` is missing on plain http. */
  function copy(): void {
    const fill = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.clipboardData?.setData('text/plain', text ?? '');
    };
    document.addEventListener('copy', fill);
    copied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
  }
</script>

<button class="button small" disabled={!text} onclick={copy} onblur={() => (copied = false)}>
  {copied ? 'Copied' : label}
</button>
