import { foldCardName, wordKey } from '../../../names.ts';
import type { Pile } from '../../../reading/collector.ts';

/** A `category`, such as "Creatures", groups cards inside whatever pile they are in. */
export type Heading = Pile | 'category' | 'about';

// Arena writes its headings in the player's language.
const WORDS: Record<Exclude<Heading, 'extra'>, string> = {
  main: `deck, main, main deck, maindeck, mainboard, main board, mb, md, decklist, hauptdeck, mazo, mazzo,
    デッキ, 덱`,
  sideboard: `sideboard, side, side board, side deck, sb, réserve, reserva, banquillo, サイドボード,
    사이드보드`,
  commander: `commander, commanders, command zone, cmdr, oathbreaker, signature spell, kommandeur,
    commandant, comandante, 統率者, 커맨더`,
  companion: 'companion, gefährte, compagnon, compañero, compagno, companheiro, 相棒, 단짝',
  outside: `maybeboard, maybe, considering, scratchpad, token, tokens, avatar, planes, schemes,
    conspiracy, attractions, stickers, contraptions, dungeon`,
  category: `creature, creatures, land, lands, instant, instants, sorcery, sorceries, artifact,
    artifacts, enchantment, enchantments, planeswalker, planeswalkers, battle, battles, spells,
    other, other spells, instants and sorc, instants and sorceries, cards, total, total cards, kreaturen, länder,
    spontanzauber, hexereien, artefakte, verzauberungen, karten`,
  about: 'about, metadata',
};

const HEADINGS = new Map(
  Object.entries(WORDS).flatMap(([heading, words]) =>
    words.split(',').map((word) => [wordKey(word), heading as Heading] as const),
  ),
);

const LONGEST = 40;
const SIZE = /^\d+ (?:cards? (?=.))?| (?:\d+ cards|\d+|cards)$/g;

/**
 * Recognizes a heading however it is written: "SIDEBOARD:", "[Main]", "// Creature (25)",
 * "24 Lands".
 */
export function headingOf(text: string): Heading | undefined {
  if (text.length > LONGEST) return undefined;
  const words = foldCardName(text.replace(/[/_]/g, ' '));
  return HEADINGS.get(words.replace(SIZE, '').replaceAll(' ', ''));
}

/** Returns the pile that a tag, an attribute or a cell names. */
export function pileOf(text: string): Pile | undefined {
  const heading = headingOf(text);
  return heading === 'category' || heading === 'about' ? undefined : heading;
}
