<script lang="ts">
  import { profilePath } from '$lib/shared/api/links.ts';
  import Pager from '$lib/shared/ui/Pager.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import { formatDay } from '$lib/shared/text/format.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import type { Listing, ManagedAccount } from '$protocol/answers.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import Search from '@lucide/svelte/icons/search';
  import ManageAccount from './ManageAccount.svelte';

  interface Props {
    listing: Listing<ManagedAccount>;
    search: string;
    /** `self` is the Admin's own username. */
    self: string;
  }

  const { listing, search, self }: Props = $props();

  let chosen = $state<string>();
  const managed = $derived(listing.rows.find(({ username }) => username === chosen));
</script>

<form role="search" action="/admin" data-sveltekit-keepfocus data-sveltekit-noscroll>
  <input
    type="search"
    name="search"
    aria-label={m.search_name()}
    placeholder={m.search_name()}
    maxlength={LIMITS.usernameLength}
    value={search}
  />
  <Button type="submit" icon={Search} aria-label={m.find_search()} />
</form>

<ul class="divided" role="list" aria-label={m.admin_accounts()}>
  {#each listing.rows as { username, admin, locked, since } (username)}
    <li>
      <div>
        <a href={profilePath(username)}>{username}</a>
        {#if admin}<Badge tone="good">{m.admin_is_admin()}</Badge>{/if}
        {#if locked}<Badge tone="bad">{m.admin_is_locked()}</Badge>{/if}
        <p class="small muted">{m.member_since({ date: formatDay(since) })}</p>
      </div>
      {#if username === self}
        <Badge>{m.admin_you()}</Badge>
      {:else}
        <Button
          size="small"
          aria-label={m.admin_manage_name({ username })}
          onclick={() => (chosen = username)}
        >
          {m.admin_manage()}
        </Button>
      {/if}
    </li>
  {:else}
    <li class="muted">{m.nobody_found()}</li>
  {/each}
</ul>
<Pager next={listing.next} />

{#if managed}<ManageAccount account={managed} onclose={() => (chosen = undefined)} />{/if}

<style>
  form,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
  }

  li {
    padding-block: 0.55rem;
  }

  a {
    font-weight: 620;
  }
</style>
