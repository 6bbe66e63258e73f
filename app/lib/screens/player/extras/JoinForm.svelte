<script lang="ts">
  import { page } from '$app/state';
  import type { ParticipantId } from '$engine';
  import { accountPath } from '$lib/shared/api/links.ts';
  import DivisionFields from '$lib/live/parts/DivisionFields.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { keep, recall } from '$lib/shared/storage.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import type { Me } from '$protocol/answers.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import type { ParticipantView } from '$protocol/view.ts';
  import { shortName } from '$view/short-name.ts';
  import { onMount } from 'svelte';
  import { namesakesOf } from '../namesakes.ts';

  const { onclaim, isFull }: { onclaim: (id: ParticipantId) => Promise<void>; isFull: boolean } =
    $props();

  const NAME_KEY = 'kept:name';

  const live = getTournament();
  let placing = $state.raw({});
  let typed = $state('');
  let namesakes: ParticipantView[] = $state.raw([]);

  const { account }: Me = $derived(page.data.me);
  const name = $derived(account?.username ?? typed.trim());
  const isShortened = $derived(live.view.settings.shortNames && !live.view.settings.teams);
  const signInPath = $derived(accountPath('/sign-in', page.url));

  onMount(() => void (typed ||= recall(NAME_KEY) ?? ''));

  async function join(): Promise<void> {
    await live.send(
      account ? { type: 'signUp', ...placing } : { type: 'joinAsGuest', name, ...placing },
    );
  }

  // Whoever the Organizer has listed would otherwise be paired twice.
  async function joinUnlessListed(): Promise<void> {
    if (!account) keep(NAME_KEY, name);
    namesakes = namesakesOf(isShortened ? shortName(name) : name, live.participants);
    if (namesakes.length === 0) await join();
  }
</script>

<section class="card stack" aria-label={m.join_title()}>
  <h2>{isFull ? m.door_waiting_list() : m.join_title()}</h2>
  {#if isFull}<p class="muted">{m.door_join_text()}</p>{/if}
  <Form
    submit={isFull ? m.door_join() : account ? m.join_as({ name }) : m.join_as_guest()}
    onsubmit={joinUnlessListed}
  >
    {#if !account}
      <TextField
        label={live.view.settings.teams ? m.join_team_name() : m.join_name()}
        hint={isShortened ? m.short_names_join_hint() : undefined}
        autocomplete="name"
        maxlength={LIMITS.nameLength}
        pattern=".*\S.*"
        required
        bind:value={typed}
      />
    {/if}
    <DivisionFields bind:placing />
  </Form>
  {#if !account}<a class="small" href={signInPath}>{m.join_with_account()}</a>{/if}
</section>

{#if namesakes.length > 0}
  <Dialog title={m.namesake_question()} onclose={() => (namesakes = [])}>
    <p>{m.namesake_text({ name })}</p>
    {#each namesakes as listed (listed.id)}
      {const yes = $derived(m.namesake_yes({ name: live.nameOf(listed.id) }))}
      {#if listed.account}
        <Button variant="primary" href={signInPath}>{yes}</Button>
      {:else}
        <Button variant="primary" onclick={() => onclaim(listed.id)}>{yes}</Button>
      {/if}
    {/each}
    <Button onclick={join}>{m.namesake_no()}</Button>
  </Dialog>
{/if}

<style>
  section {
    --gap: 0.75rem;
  }

  a {
    text-align: center;
  }
</style>
