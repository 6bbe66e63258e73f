import {
  countOf,
  formats,
  ZONES,
  type CardGroup,
  type DeckCheck,
  type DeckWarning,
  type GameId,
  type LeftOut,
  type Zone,
} from '$engine';
import { m } from '$lib/paraglide/messages.js';
import { formatList } from '$lib/shared/text/format.ts';
import { bothGames, gameLabel } from '$lib/shared/text/games.ts';
import { regionalLocale } from '$lib/shared/text/locale.ts';
import type { CardType, DeckSheet, DeckSummary, RegisteredDeck } from '$protocol/decks.ts';

type GroupId = Zone | CardType | CardGroup;

/**
 * The groups are in the order in which a deck is shown. `main` holds the cards of no known type.
 */
const groupLabels: Record<GroupId, () => string> = {
  commander: m.decks_group_commander,
  companion: m.decks_group_companion,
  creature: m.decks_group_creature,
  planeswalker: m.decks_group_planeswalker,
  battle: m.decks_group_battle,
  instant: m.decks_group_instant,
  sorcery: m.decks_group_sorcery,
  artifact: m.decks_group_artifact,
  enchantment: m.decks_group_enchantment,
  land: m.decks_group_land,
  pokemon: m.decks_group_pokemon,
  trainer: m.decks_group_trainer,
  energy: m.decks_group_energy,
  monster: m.decks_group_monster,
  spell: m.decks_group_spell,
  trap: m.decks_group_trap,
  other: m.decks_group_other,
  main: m.decks_group_main,
  extra: m.decks_group_extra,
  sideboard: m.decks_group_sideboard,
};

export const groupIds = Object.keys(groupLabels) as GroupId[];

export const groupLabel = (id: GroupId, game: GameId): string =>
  id === 'sideboard' && game === 'yugioh' ? m.decks_group_side_deck() : groupLabels[id]();

const leftOutTexts: Record<LeftOut, () => string> = {
  names: m.decks_left_out_names,
  'card-pool': m.decks_left_out_card_pool,
  'ace-spec': m.decks_left_out_ace_spec,
  'basic-pokemon': m.decks_left_out_basic_pokemon,
  'extra-kinds': m.decks_left_out_extra_kinds,
  'other-names': m.decks_left_out_other_names,
  inks: m.decks_left_out_inks,
};

const uncheckedTexts: Record<
  NonNullable<DeckCheck['unchecked']>,
  (details: { rules: string }) => string
> = {
  'no-format': () => m.decks_unchecked_no_format(),
  'no-catalogue': () => m.decks_unchecked_no_catalogue(),
  'format-not-in-catalogue': () => m.decks_unchecked_format(),
  'counts-only': m.decks_unchecked_counts_only,
  'as-typed': () => m.decks_unchecked_as_typed(),
};

/** Says what was not checked, if anything. */
export const uncheckedText = ({ unchecked, leftOut = [] }: DeckCheck): string | null =>
  unchecked &&
  uncheckedTexts[unchecked]({ rules: leftOut.map((rule) => leftOutTexts[rule]()).join('; ') });

/** Returns the size of each zone, as in "Main deck 60 · Sideboard 15". */
export const zoneCounts = ({ game, cards }: Pick<DeckSheet, 'game' | 'cards'>): string =>
  ZONES.flatMap((zone) => {
    const count = countOf(cards.filter((card) => card.zone === zone));
    return count > 0 ? `${groupLabel(zone, game)} ${count}` : [];
  }).join(' · ');

/** Returns the list in its Game's usual form. */
export const listText = ({ exports }: DeckSheet): string => Object.values(exports)[0] ?? '';

type WarningOf<Rule> = DeckWarning & { rule: Rule };

const wordings: {
  [Rule in DeckWarning['rule']]: (
    details: Omit<WarningOf<Rule>, 'cards'> & { cards: string },
  ) => string;
} = {
  'unknown-card': m.decks_w_unknown_card,
  'not-legal': m.decks_w_not_legal,
  banned: m.decks_w_banned,
  'not-a-commander': m.decks_w_not_a_commander,
  'banned-as-commander': m.decks_w_banned_as_commander,
  'not-a-companion': m.decks_w_not_a_companion,
  'banned-as-companion': m.decks_w_banned_as_companion,
  'color-identity': m.decks_w_color_identity,
  copies: m.decks_w_copies,
  restricted: m.decks_w_restricted,
  'too-few-cards': m.decks_w_too_few_cards,
  'too-many-cards': m.decks_w_too_many_cards,
  'sideboard-size': m.decks_w_sideboard_size,
  'extra-size': m.decks_w_extra_size,
  radiant: m.decks_w_radiant,
  'wrong-game': (games) => m.decks_w_wrong_game(bothGames(games)),
  'no-commander': () => m.decks_w_no_commander(),
  'no-signature-spell': () => m.decks_w_no_signature_spell(),
  'commander-pair': m.decks_w_commander_pair,
  companions: m.decks_w_companions,
  'game-changers': m.decks_w_game_changers,
  'land-denial': m.decks_w_land_denial,
  'extra-turns': m.decks_w_extra_turns,
  'wrong-bracket': m.decks_w_wrong_bracket,
  'wrong-format': ({ format, expected }) =>
    m.decks_w_wrong_format({ format: formats[format].name, expected: formats[expected].name }),
  'wrong-printing': m.decks_w_wrong_printing,
  'unread-line': m.decks_w_unread_line,
};

/** Returns one sentence for all the cards that break a rule in the same way. */
export function warningTexts(warnings: DeckWarning[]): string[] {
  const groups = new Map<unknown, { warning: DeckWarning; cards: string[] }>();
  for (const warning of warnings) {
    const isShared = 'card' in warning && !('count' in warning || 'printing' in warning);
    const key = isShared ? warning.rule : warning;
    const group = groups.get(key) ?? { warning, cards: 'cards' in warning ? warning.cards : [] };
    if (isShared) group.cards.push(warning.card);
    groups.set(key, group);
  }
  // The cards are joined by dots, because card names have commas of their own.
  return [...groups.values()].map(({ warning, cards }) =>
    wordings[warning.rule]({ ...warning, cards: cards.join(' · ') } as never),
  );
}

export function deckFacts({ game, format, bracket, size }: DeckSummary): string {
  const facts = [
    game !== 'magic' && gameLabel(game),
    format && formats[format].name,
    bracket && m.decks_bracket_n({ bracket }),
    game !== 'other' && m.decks_card_count({ count: size }),
  ];
  return facts.filter(Boolean).join(' · ');
}

const colorNames: Record<string, () => string> = {
  W: m.decks_color_w,
  U: m.decks_color_u,
  B: m.decks_color_b,
  R: m.decks_color_r,
  G: m.decks_color_g,
};

export const colorsText = (colors: string): string =>
  colors ? formatList([...colors].map((color) => colorNames[color]!())) : m.decks_colorless();

/** Returns what tells a deck from the others: its commanders, else its name, else its colours. */
export function deckLabel({ commanders, name, colors }: RegisteredDeck): string | undefined {
  if (commanders.length > 0) return commanders.join(' + ');
  return name ?? (colors === null ? undefined : colorsText(colors));
}

/** Formats a time in the reader's own time zone. */
export const timeText = (time: string): string =>
  new Date(time).toLocaleString(regionalLocale(), { dateStyle: 'medium', timeStyle: 'short' });
