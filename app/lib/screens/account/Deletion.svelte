<script lang="ts">
  import { request } from '$lib/shared/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import Choice from '$lib/shared/ui/Choice.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { DeletionEffects, NamedTournament } from '$protocol/deletion.ts';
  import { leaveAccount } from '$lib/shared/shell/sign-out.ts';
  import WithPassword from '$lib/shared/ui/WithPassword.svelte';

  const { username }: { username: string } = $props();

  const PATH = '/api/me/deletion';
  const NAMES_SHOWN = 5;

  const opening = new Action();
  let effects = $state.raw<DeletionEffects>();

  async function open(): Promise<void> {
    effects = await request<DeletionEffects>('GET', PATH);
  }

  async function onconfirm(password: string): Promise<void> {
    await request('POST', PATH, { password });
    leaveAccount();
  }
</script>

<Choice
  variant="danger"
  text={m.account_delete_text()}
  busy={opening.busy}
  onclick={() => opening.run(open)}
>
  {m.account_delete()}
</Choice>

{#snippet warning(text: string, tournaments: NamedTournament[])}
  {#if tournaments.length > 0}
    <Notice tone="warn">
      <p>{text}</p>
      <ul>
        {#each tournaments.slice(0, NAMES_SHOWN) as { id, name } (id)}
          <li><a href="/t/{id}/desk">{name}</a></li>
        {/each}
        {#if tournaments.length > NAMES_SHOWN}
          <li>{m.account_delete_more({ count: tournaments.length - NAMES_SHOWN })}</li>
        {/if}
      </ul>
    </Notice>
  {/if}
{/snippet}

{#if effects}
  <WithPassword
    title={m.account_delete_question({ username })}
    confirm={m.account_delete_confirm()}
    danger
    {onconfirm}
    onclose={() => (effects = undefined)}
  >
    {#if effects.lastAdmin}<Notice tone="warn">{m.account_delete_last_admin()}</Notice>{/if}
    {@render warning(m.account_delete_unattended(), effects.unattended)}
    {@render warning(m.account_delete_private(), effects.deleted)}
    <ul class="stack small">
      <li>{m.account_delete_played({ username })}</li>
      <li>{m.account_delete_passed()}</li>
      <li>{m.account_delete_orphaned()}</li>
      <li>{m.account_delete_gone()}</li>
    </ul>
    <strong>{m.account_delete_final()}</strong>
  </WithPassword>
{/if}

<style>
  ul {
    --gap: 0.4rem;
    padding-left: 1.1rem;
  }

  a {
    display: inline-block;
    padding-block: 0.15rem;
    overflow-wrap: anywhere;
  }
</style>
