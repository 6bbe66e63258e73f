import type { GameId } from '$engine';
import { m } from '$lib/paraglide/messages.js';

export const COMMANDER_SAMPLE = 'Commander\n1 Krenko, Mob Boss\n\nDeck\n1 Sol Ring\n30 Mountain';

/** These tell a player what to paste for each Game. */
export const prompts: Record<GameId, { hint: () => string; sample: string }> = {
  magic: {
    hint: m.decks_list_hint,
    sample: '4 Lightning Bolt\n20 Mountain\n\nSideboard\n2 Pyroblast',
  },
  pokemon: {
    hint: m.decks_list_hint_pokemon,
    sample:
      'Pokémon:\n4 Pikachu ex SSP 57\n\nTrainer:\n4 Iono PAL 185\n\nEnergy:\n9 Lightning Energy',
  },
  yugioh: {
    hint: m.decks_list_hint_yugioh,
    sample:
      'Main Deck:\n3x Effect Veiler\n\nExtra Deck:\n1x Junk Speeder\n\nSide Deck:\n2x Typhoon',
  },
  lorcana: { hint: m.decks_list_hint_lorcana, sample: '4 Elsa - Snow Queen\n4 Be Prepared' },
  other: { hint: m.decks_list_hint_other, sample: '' },
};
