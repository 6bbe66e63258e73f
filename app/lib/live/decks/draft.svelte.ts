import type { ParticipantId } from '$engine';
import { listText } from '$lib/shared/decks/wording.ts';
import { keep, recall } from '$lib/shared/storage.ts';
import type { RegisteredList } from '$protocol/decks.ts';
import { onMount } from 'svelte';

/** Holds a list that was typed but not registered. It outlasts the page, on this device alone. */
export class ListDraft {
  text = $state<string>();
  /** `wasKept` tells whether the text is from an earlier visit. */
  wasKept = $state(false);
  readonly #key: string;

  /** Create a draft while a component is being set up. */
  constructor(tournament: string, participant: ParticipantId, phase: number) {
    this.#key = `kept:list:${tournament}:${participant}${phase ? `:${phase}` : ''}`;
    onMount(() => {
      if (this.text !== undefined) return;
      this.text = recall<string>(this.#key);
      this.wasKept = this.text !== undefined;
    });
  }

  write(text: string): void {
    this.text = text;
    keep(this.#key, text.trim() ? text : undefined);
  }

  discard(): void {
    this.text = undefined;
    this.wasKept = false;
    keep(this.#key);
  }
}

/**
 * Returns the text for editing a registered list. Others are not sent a player's own deck as typed,
 * so it is rebuilt for them.
 */
export function editableText({ list, name, sheet }: RegisteredList): string {
  const typed = list ?? sheet.text;
  if (typed !== null) return typed;
  // Lines that could not be read may be cards that are played.
  const above = [...(name ? [`Name: ${name}`] : []), ...sheet.skipped.map(({ text }) => text)];
  return [above.join('\n'), listText(sheet)].filter(Boolean).join('\n\n');
}
