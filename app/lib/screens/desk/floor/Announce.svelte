<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Form from '$lib/shared/ui/Form.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import { getDesk } from '../desk.svelte.ts';

  const desk = getDesk();
  let text = $state('');

  async function announce(): Promise<void> {
    await desk.send({ type: 'announce', text });
    text = '';
    toast(m.floor_announced());
  }
</script>

<section class="card stack">
  <h2>{m.announcement()}</h2>
  <Form submit={m.floor_announce()} variant="secondary" disabled={!text.trim()} onsubmit={announce}>
    <TextField
      label={m.floor_announcement_text()}
      hint={m.floor_announcement_hint()}
      maxlength={LIMITS.announcementLength}
      autocomplete="off"
      bind:value={text}
    />
  </Form>
</section>
