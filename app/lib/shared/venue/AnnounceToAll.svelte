<!-- @component One announcement for several events, which also takes theirs down. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { request, RequestFailed } from '$lib/shared/api/client.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import type { Announced } from '$protocol/walls.ts';
  import Megaphone from '@lucide/svelte/icons/megaphone';

  /** An event that `isElsewhere` is offered, but not ticked. */
  const { events }: { events: { id: string; name: string; isElsewhere?: boolean }[] } = $props();

  let isOpen = $state(false);
  let text = $state('');
  const ticks: Record<string, boolean> = $state({});
  const ticked = $derived(events.filter(({ id, isElsewhere }) => ticks[id] ?? !isElsewhere));

  async function send(said: string | null): Promise<void> {
    const asked = ticked;
    const body = { text: said, tournaments: asked.map(({ id }) => id) };
    const { sent, refused } = await request<Announced>('POST', '/api/announcements', body);
    const missed = asked.filter(({ id }) => id in refused).map(({ name }) => name);
    if (missed.length > 0) {
      // Sending again then reaches only those that have not had it.
      for (const id of sent) ticks[id] = false;
      throw new RequestFailed(m.announce_missed({ names: missed.join(', ') }));
    }
    [isOpen, text] = [false, ''];
    toast(said ? m.floor_announced() : m.announce_taken_down());
  }

  function open(): void {
    for (const id of Object.keys(ticks)) delete ticks[id];
    isOpen = true;
  }
</script>

<Button size="small" icon={Megaphone} onclick={open}>{m.announce_to_all()}</Button>

{#if isOpen}
  <Dialog title={m.announce_to_all()} onclose={() => (isOpen = false)}>
    <Form
      submit={m.floor_announce()}
      disabled={!text.trim() || ticked.length === 0}
      onsubmit={() => send(text)}
    >
      <TextField
        label={m.floor_announcement_text()}
        maxlength={LIMITS.announcementLength}
        autocomplete="off"
        bind:value={text}
      />
      <div>
        {#each events as event (event.id)}
          <Checkbox
            label={event.name}
            bind:checked={() => ticked.includes(event), (on) => (ticks[event.id] = on)}
          />
        {/each}
      </div>
    </Form>
    <Button variant="ghost" disabled={ticked.length === 0} onclick={() => send(null)}>
      {m.announce_take_down()}
    </Button>
  </Dialog>
{/if}
