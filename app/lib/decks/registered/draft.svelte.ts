import type { ParticipantId } from '$engine';
import { keep, recall } from '$lib/offline/storage.ts';
import type { RegisteredList } from '$protocol/decks.ts';
import { onMount } from 'svelte';

/** A list that was typed but not registered. It outlasts the page, on this device alone. */
export class ListDraft {
  text = $state<string>();
  /** Whether it is from an earlier visit. */
  wasKept = $state(false);
  readonly #key: string;

  /** To be made while a component is set up. */
  constructor(tournament: string, participant: ParticipantId) {
    this.#key = `kept:list:${tournament}:${participant}`;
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

/** The text to change it in. Of a player's own deck, others are not sent what was typed. */
export function editableText({ list, name, sheet }: RegisteredList): string {
  if (list !== null) return list;
  // Lines that could not be read may be cards that are played.
  const above = [...(name ? [`Name: ${name}`] : []), ...sheet.skipped.map(({ text }) => text)];
  return [above.join('\n'), sheet.exports.arena].filter(Boolean).join('\n\n');
}
