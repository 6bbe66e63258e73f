<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';

  const problem = $derived(page.url.searchParams.get('problem'));
  let code = $state(page.url.searchParams.get('typed') ?? '');
</script>

<Title text={m.way_in_title()} />

<div class="page narrow stack">
  <PageHeading title={m.way_in_title()} />
  <!-- The server answers this form, with the Tournament's link. -->
  <form class="card stack" action="/j" data-sveltekit-reload>
    <TextField
      label={m.way_in_code()}
      hint={m.way_in_code_hint()}
      name="code"
      placeholder="XXX-XXX-XXX"
      autocapitalize="characters"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      required
      bind:value={code}
    />
    {#if problem}
      <Notice tone="bad">{problem === 'wait' ? m.way_in_wait() : m.way_in_unknown()}</Notice>
    {/if}
    <Button type="submit" variant="primary" size="large">{m.way_in_open()}</Button>
  </form>
</div>

<style>
  form :global(input) {
    font-size: 1.6rem;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
