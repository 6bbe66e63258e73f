<!-- @component Takes typed or pasted names, and shows how they were read before adding them. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { inFull, someOf } from '$lib/live/text/names.ts';
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Field from '$lib/shared/ui/Field.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import { nameKey } from '$view/names.ts';
  import { getDesk } from '../desk.svelte.ts';
  import DivisionSelect from '../divisions/DivisionSelect.svelte';
  import AddAccounts from './AddAccounts.svelte';
  import NamesFile from './NamesFile.svelte';
  import { readNames, type Reading } from './pasted-names.ts';
  import { LONGEST_TEXT } from './pasted-rows.ts';

  const SHOWN = 200;

  const live = getTournament();
  const desk = getDesk();
  const adding = new Action();

  let field: HTMLTextAreaElement | undefined = $state();
  let wanted = $state('');
  let division = $state<string | null>(null);
  let skipsRepeats = $state(false);

  const text = $derived(desk.typedNames);
  const { settings, rounds } = $derived(live.view);
  const isTooLong = $derived(text.length > LONGEST_TEXT);
  const { readings, skipped } = $derived(readNames(isTooLong ? '' : text));
  const keyOf = ({ kind, column }: Reading): string => `${kind} ${column}`;
  const reading = $derived(readings.find((one) => keyOf(one) === wanted) ?? readings[0]);

  const listed = $derived(live.participants.map((one) => nameKey(inFull(live, one).name)));
  const entries = $derived.by(() => {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it never leaves this function
    const seen = new Set(listed);
    return (reading?.names ?? []).map((name) => {
      const isRepeat = seen.has(nameKey(name));
      seen.add(nameKey(name));
      return { name, isRepeat };
    });
  });
  const repeats = $derived(entries.filter(({ isRepeat }) => isRepeat).map(({ name }) => name));
  const kept = $derived(entries.filter(({ isRepeat }) => !(isRepeat && skipsRepeats)));
  const total = $derived(listed.length + kept.length);
  const problem = $derived.by(() => {
    if (isTooLong || total > LIMITS.participants) {
      return m.desk_names_too_many({ limit: LIMITS.participants });
    }
    const garbled = kept.find(({ name }) => name.includes('\ufffd'));
    if (garbled) return m.names_unreadable({ name: garbled.name.slice(0, 30) });
    const long = kept.find(({ name }) => name.length > LIMITS.nameLength);
    return (
      long && m.desk_name_too_long({ start: long.name.slice(0, 30), limit: LIMITS.nameLength })
    );
  });

  function readingText({ kind, column = '', names }: Reading): string {
    const how = {
      lines: m.desk_read_lines,
      cells: m.desk_read_cells,
      'last-first': m.desk_read_last_first,
      joined: m.desk_read_joined,
      column: m.desk_read_column,
      'as-typed': m.desk_read_as_typed,
    }[kind]({ column });
    return `${how}: ${names[0]}${names.length > 1 ? ' …' : ''}`;
  }

  async function add(): Promise<void> {
    if (problem || kept.length === 0) return;
    const [sent, names] = [text, kept.map(({ name }) => name)];
    await desk.send({ type: 'addGuests', names, division: division ?? undefined });
    // What was typed while the answer was on its way is kept.
    desk.typedNames = text.startsWith(sent) ? text.slice(sent.length) : text;
    [wanted, skipsRepeats, division] = ['', false, null];
    toast(m.desk_added({ names: someOf(names, 3) }));
    if (names.length === 1) field?.focus();
  }

  function addOnShortcut({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key === 'Enter' && (ctrlKey || metaKey)) void adding.run(add);
  }
</script>

<Field
  label={settings.teams ? m.desk_team_names() : m.desk_names()}
  hint={rounds.length > 0 ? m.desk_names_hint_late() : m.desk_names_hint()}
>
  {#snippet children(control)}
    <textarea
      {...control}
      rows={listed.length === 0 || text.includes('\n') ? 6 : 1}
      autocapitalize="words"
      spellcheck="false"
      bind:this={field}
      bind:value={desk.typedNames}
      onkeydown={addOnShortcut}></textarea>
  {/snippet}
</Field>
<NamesFile bind:text={desk.typedNames}><AddAccounts /></NamesFile>

{#if reading}
  {#if readings.length > 1}
    <SelectField
      label={m.desk_read_as()}
      options={readings}
      textOf={readingText}
      bind:value={() => reading, (one) => (wanted = keyOf(one))}
    />
  {/if}
  {#if skipped.length > 0 && reading.names[0] !== skipped[0]}
    <p class="small muted">{m.desk_skipped({ lines: skipped.join(' / ') })}</p>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, also by keyboard) -->
  <ul
    class="row"
    role="list"
    aria-label={m.desk_to_be_added()}
    tabindex={kept.length > 12 ? 0 : -1}
  >
    {#each kept.slice(0, SHOWN) as { name, isRepeat }, index (index)}
      <li class={['name truncate', { repeat: isRepeat }]}>{name}</li>
    {/each}
    {#if kept.length > SHOWN}<li>{m.desk_more({ count: kept.length - SHOWN })}</li>{/if}
  </ul>
  {#if repeats.length > 0}
    <Notice tone="warn">
      {m.desk_repeats({ names: someOf(repeats) })}
      <Checkbox label={m.desk_skip_repeats()} bind:checked={skipsRepeats} />
    </Notice>
  {/if}
  {#if settings.limit !== null && total > settings.limit}
    <Notice tone="warn">{m.desk_will_pass_limit({ count: total, limit: settings.limit })}</Notice>
  {/if}
{:else if text.trim() && !problem}<Notice tone="warn">{m.desk_no_names()}</Notice>{/if}
{#if problem}
  <Notice tone="bad">{problem}</Notice>
{:else if kept.length > 0}
  <DivisionSelect bind:division />
  <Button variant="primary" size="large" busy={adding.busy} onclick={() => adding.run(add)}>
    {(settings.teams ? m.desk_add_teams : m.desk_add_count)({ count: kept.length })}
  </Button>
{/if}

<style>
  textarea {
    resize: vertical;
  }

  ul {
    --gap: 0.3rem;
    max-height: 9.5rem;
    overflow-y: auto;
    font-size: 0.875rem;
  }

  .name {
    padding: 0.15rem 0.6rem;
    background: var(--sunken);
    border-radius: 1rem;
  }

  .repeat {
    color: var(--warn);
    background: var(--warn-soft);
  }
</style>
