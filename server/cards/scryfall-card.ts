import { z } from 'zod';
import { foldCardName, formatIds, scryfallSet, type Card } from '../../engine/index.ts';

// The schema is loose on purpose, because Scryfall keeps adding fields, layouts and formats.
const face = z.object({
  name: z.string().min(1).max(500),
  oracle_id: z.string().max(100).optional(),
  type_line: z.string().optional(),
  oracle_text: z.string().optional(),
  mana_cost: z.string().optional(),
  cmc: z.number().optional(),
  power: z.string().optional(),
  flavor_name: z.string().max(500).optional(),
  printed_name: z.string().max(500).optional(),
});

export const scryfallCard = face.extend({
  layout: z.string(),
  card_faces: z.array(face).optional(),
  color_identity: z.array(z.string()),
  legalities: z.record(z.string(), z.string()),
  keywords: z.array(z.string()).optional(),
  game_changer: z.boolean().optional(),
  set: z.string().max(20).optional(),
  collector_number: z.string().max(20).optional(),
});

export type ScryfallCard = z.infer<typeof scryfallCard>;

/** A RankedKey is a name that a card answers to, and how readily: see `card_names`. */
export type RankedKey = [key: string, rank: number];

export const RANKS = { whole: 0, front: 1, face: 2, other: 3 } as const;

const NOT_FOR_DECKS = new Set([
  'token',
  'double_faced_token',
  'emblem',
  'art_series',
  'planar',
  'scheme',
  'vanguard',
  'front_card',
]);

export const printingKey = (set: string, number: string): string =>
  `#${scryfallSet(foldCardName(set))} ${foldCardName(number)}`;

export const isPlayable = ({ legalities }: Card): boolean =>
  Object.values(legalities).some((legality) => legality !== 'not_legal');

function splitOf({ layout, keywords }: ScryfallCard): Card['split'] {
  if (layout !== 'split') return undefined;
  return keywords?.includes('Aftermath') ? 'aftermath' : 'split';
}

/**
 * Returns undefined for a printing that goes in no deck. Tokens and art cards reuse the names of
 * real cards.
 */
export function cardOf(printing: ScryfallCard): Card | undefined {
  const front = printing.card_faces?.[0] ?? printing;
  const id = printing.oracle_id ?? front.oracle_id;
  const typeLine = front.type_line ?? printing.type_line ?? '';
  if (!id || NOT_FOR_DECKS.has(printing.layout) || /^(Token|Card)\b/.test(typeLine)) {
    return undefined;
  }
  return {
    id,
    // A reversible card has the same name on both sides.
    name: [...new Set(printing.name.split(' // '))].join(' // '),
    typeLine,
    manaCost: front.mana_cost ?? '',
    manaValue: printing.cmc ?? front.cmc ?? 0,
    colorIdentity: [...'WUBRG'].filter((color) => printing.color_identity.includes(color)).join(''),
    text: front.oracle_text ?? '',
    legalities: Object.fromEntries(
      formatIds.map((key) => [key, printing.legalities[key]]).filter(([, legality]) => legality),
    ),
    hasPower: front.power !== undefined || undefined,
    gameChanger: printing.game_changer || undefined,
    split: splitOf(printing),
  };
}

export function oracleKeys({ name }: { name: string }): RankedKey[] {
  const whole = foldCardName(name);
  const faces = whole.includes('/') ? whole.split('/') : [];
  return [
    [whole, RANKS.whole],
    ...faces.map((key, i): RankedKey => [key, i === 0 ? RANKS.front : RANKS.face]),
  ];
}

/**
 * Returns the keys that this one printing adds: its set and number, and the names printed on it.
 */
export function printingKeys(printing: ScryfallCard): RankedKey[] {
  const { set, collector_number: number, card_faces: faces = [] } = printing;
  const keys = [printing, ...faces]
    .flatMap((side) => [side.flavor_name ?? [], side.printed_name ?? []].flat())
    .map(foldCardName);
  if (set && number) keys.push(printingKey(set, number));
  return keys.map((key) => [key, RANKS.other]);
}
