<script lang="ts">
  import { request } from '$lib/shared/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import DropZone from '$lib/screens/transfer/DropZone.svelte';
  import ImportedRow from '$lib/screens/transfer/ImportedRow.svelte';
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import { IMPORT_BYTES, IMPORT_MEGABYTES, UPLOAD_MS, type Imported } from '$protocol/transfer.ts';

  const formats = [
    { program: 'Tablecall', ending: '.tablecall.json', gives: m.import_format_own },
    { program: 'Pokémon TOM', ending: '.tdf', gives: m.import_format_tom },
    { program: 'Konami Tournament Software', ending: '.Tournament', gives: m.import_format_rounds },
    { program: 'Wizards Event Reporter', ending: '.wer', gives: m.import_format_rounds },
  ];

  let problem = $state('');
  let imported: Imported['tournaments'] = $state.raw([]);
  const importing = new Action((text) => (problem = text));

  async function upload(file: File): Promise<void> {
    const isTooLarge = file.size > IMPORT_BYTES;
    problem = isTooLarge ? m.refusal_import_too_large({ megabytes: IMPORT_MEGABYTES }) : '';
    if (isTooLarge) return;
    const answer = await request<Imported>('POST', '/api/tournaments/import', file, UPLOAD_MS);
    imported = [...answer.tournaments, ...imported];
  }
</script>

<Title text={m.import_title()} />

<div class="page stack">
  <PageHeading title={m.import_title()} lead={m.import_intro()} />
  <DropZone onfile={(file) => importing.run(() => upload(file))} busy={importing.busy} />
  {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  <div class="stack" aria-live="polite">
    {#if imported.length > 0}
      <h2 class="eyebrow">{m.import_done()}</h2>
      <ul class="card flush divided" role="list">
        {#each imported as tournament (tournament.id)}<ImportedRow {tournament} />{/each}
      </ul>
    {/if}
  </div>

  <h2 class="eyebrow">{m.import_formats()}</h2>
  <dl class="card flush divided">
    {#each formats as { program, ending, gives } (ending)}
      <div>
        <dt class="row spread">
          <strong>{program}</strong> <span class="small muted">{ending}</span>
        </dt>
        <dd class="small muted">{gives()}</dd>
      </div>
    {/each}
  </dl>
  <p class="small muted">{m.import_only_names()}</p>
  <div class="row"><Button size="small" href="/new">{m.new_tournament()}</Button></div>
</div>

<style>
  dl > div {
    padding: 0.7rem 1.25rem;
  }
</style>
