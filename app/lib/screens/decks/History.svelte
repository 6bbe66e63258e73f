<script lang="ts">
  import { request } from '$lib/shared/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import type { Checkpoint, DeckPage, DeckVersion } from '$protocol/decks.ts';
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Plus from '@lucide/svelte/icons/plus';
  import { deckApi } from '$lib/shared/decks/paths.ts';
  import { groupLabel, timeText } from '$lib/shared/decks/wording.ts';
  import CheckpointDialog from './CheckpointDialog.svelte';

  const { deck, latest }: { deck: DeckPage; latest: DeckVersion[] } = $props();

  let versions = $derived(latest);
  let editing = $state.raw<{ version: DeckVersion; checkpoint?: Checkpoint }>();

  const oldest = $derived(versions.at(-1)?.version ?? 1);

  async function showOlder(): Promise<void> {
    const path = `${deckApi(deck.id)}/history?before=${oldest}`;
    versions = [...versions, ...(await request<DeckVersion[]>('GET', path))];
  }

  function update(checkpoints: Checkpoint[]): void {
    versions = versions.map((row) => (row === editing?.version ? { ...row, checkpoints } : row));
    editing = undefined;
  }
</script>

<ol class="card flush divided" role="list">
  {#each versions as version (version.version)}
    <li class="version stack">
      <div class="row">
        <h2>
          <a href="/decks/{deck.id}?version={version.version}">{m.decks_version_n(version)}</a>
        </h2>
        {#if version.version === deck.version}<Badge tone="good">{m.decks_current()}</Badge>{/if}
        <span class="small muted">
          {timeText(version.savedAt)}
          {#if version.size > 0}· {m.decks_card_count({ count: version.size })}{/if}
        </span>
      </div>
      {#if version.changes.length > 0}
        <ul class="changes" role="list">
          {#each version.changes as { name, zone, change }, index (index)}
            <li>
              <strong style:color="var(--{change > 0 ? 'good' : 'bad'})">
                {change > 0 ? '+' : '−'}{Math.abs(change)}
              </strong>
              {name}
              {#if zone !== 'main'}<span class="small muted">
                  {groupLabel(zone, deck.game)}
                </span>{/if}
            </li>
          {/each}
        </ul>
      {:else if deck.game === 'other' && version.version > 1}
        <p class="muted">{m.decks_text_changed()}</p>
      {:else}
        <p class="muted">{version.version > 1 ? m.decks_same_cards() : m.decks_first_version()}</p>
      {/if}
      <div class="row">
        {#each version.checkpoints as checkpoint (checkpoint.id)}
          <Button size="small" icon={Bookmark} onclick={() => (editing = { version, checkpoint })}>
            {checkpoint.name}
          </Button>
        {/each}
        <Button size="small" variant="ghost" icon={Plus} onclick={() => (editing = { version })}>
          {m.decks_checkpoint_add()}
        </Button>
      </div>
    </li>
  {/each}
</ol>
{#if oldest > 1}<Button onclick={showOlder}>{m.decks_older()}</Button>{/if}

{#if editing}
  <CheckpointDialog
    deck={deck.id}
    {...editing}
    onchange={update}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  .version {
    --gap: 0.5rem;
    padding: 1rem 1.25rem;
  }

  h2 {
    font-size: 1.15rem;
  }

  .changes {
    columns: 18rem;
  }

  strong {
    display: inline-block;
    min-width: 1.75rem;
    font-variant-numeric: tabular-nums;
  }
</style>
