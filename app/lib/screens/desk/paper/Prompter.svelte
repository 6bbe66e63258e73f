<!-- @component One field that asks one question after another, with its answers listed below. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Field from '$lib/shared/ui/Field.svelte';
  import type { Answer, Question } from './answers.ts';

  interface Props {
    question: Question;
    typed: string;
    /** This message is shown when the text has no answer. */
    unfit?: string;
    onanswer: (answer: Answer) => void;
    /** This is called for Enter on a text that has no answer, or no clear one. */
    onunfit?: () => void;
    /** This is called for Backspace in the empty field. */
    onback: () => void;
  }

  let {
    question,
    typed = $bindable(),
    unfit = m.desk_paper_no_choice(),
    onanswer,
    onunfit,
    onback,
  }: Props = $props();

  const SHOWN = 32;

  const id = $props.id();
  let field: HTMLInputElement | undefined = $state();
  /** This is the answer that the arrow keys have led to, until the text changes. */
  let moved = $state<number>();

  const answers = $derived(question.answers.slice(0, SHOWN));
  const active = $derived(moved ?? (question.isClear ? 0 : -1));

  export function focus(): void {
    field?.focus();
  }

  function give(answer: Answer): void {
    [typed, moved] = ['', undefined];
    onanswer(answer);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    const answer = answers[active];
    if (event.isComposing) return;
    if (key === 'Enter' || (key === 'Tab' && !event.shiftKey && typed !== '' && answer)) {
      if (answer) give(answer);
      else if (typed.trim()) onunfit?.();
    } else if (key === 'ArrowDown' || key === 'ArrowUp') {
      moved = Math.max(0, Math.min(answers.length - 1, active + (key === 'ArrowDown' ? 1 : -1)));
    } else if (key === 'Backspace' && typed === '') {
      // A key held down to clear the text must not go on to clear the tables.
      if (!event.repeat) onback();
    } else if (key === 'Escape') {
      [typed, moved] = ['', undefined];
    } else return;
    event.preventDefault();
  }
</script>

<Field label={question.label} hint={question.hint}>
  {#snippet children(control)}
    <input
      {...control}
      role="combobox"
      aria-autocomplete="list"
      aria-expanded={answers.length > 0}
      aria-controls={id}
      aria-activedescendant={answers[active] ? `${id}-${active}` : undefined}
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      enterkeyhint="next"
      bind:this={field}
      bind:value={typed}
      oninput={() => (moved = undefined)}
      {onkeydown}
    />
  {/snippet}
</Field>

<div class="answers">
  <div {id} class="row" role="listbox" aria-label={m.desk_paper_choices()} hidden={!answers.length}>
    {#each answers as answer, index (index)}
      <button
        id="{id}-{index}"
        type="button"
        role="option"
        tabindex="-1"
        aria-selected={index === active}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => give(answer)}
      >
        {answer.label}
      </button>
    {/each}
  </div>
  <p class="small muted" role="status">
    {#if answers[0]?.kind === 'newcomer'}{m.desk_paper_newcomer_hint()}{:else if question.answers.length > SHOWN}
      {m.desk_more({ count: question.answers.length - SHOWN })}
    {:else if answers.length === 0 && typed.trim().length > 1}
      {unfit}
    {:else if answers.length > 1 && active < 0 && typed.trim()}
      {m.desk_paper_unclear()}
    {/if}
  </p>
</div>

<style>
  input {
    font-size: 1.25rem;
  }

  .answers {
    min-height: 5rem;
  }

  .row {
    --gap: 0.35rem;
  }

  button {
    min-height: 2.25rem;
    padding: 0.25rem 0.75rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
    font-size: 0.93rem;
    background: var(--sunken);
    border: 0;
    border-radius: 1.125rem;
  }

  [aria-selected='true'] {
    font-weight: 640;
    color: var(--on-amber);
    background: var(--amber);
  }
</style>
