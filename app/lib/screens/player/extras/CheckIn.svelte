<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Form from '$lib/shared/ui/Form.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';

  const live = getTournament();
  let code = $state('');
</script>

{#if !live.own?.checkedIn}
  <section class="card stack" aria-label={m.door_check_in()}>
    <h2>{m.door_check_in_title()}</h2>
    <p class="muted">{m.door_check_in_text()}</p>
    <Form submit={m.door_check_in_submit()} onsubmit={() => live.send({ type: 'checkIn', code })}>
      <TextField
        label={m.door_code()}
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck={false}
        maxlength={12}
        required
        bind:value={code}
      />
    </Form>
  </section>
{:else if live.view.status === 'registration'}
  <div role="status"><Notice tone="good">{m.door_checked_in()}</Notice></div>
{/if}

<style>
  section {
    border-color: var(--amber);
  }

  section :global(input) {
    font-size: 1.5rem;
    font-weight: 700;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
</style>
