import type { KnownEntry } from './card.ts';
import { inZones } from './decklist.ts';
import { companionsApart, merged } from './tally.ts';

type Joints = Record<'split' | 'aftermath', string>;

function linesOf(entries: KnownEntry[], joints: Joints): string {
  return entries
    .map(({ quantity, name, card }) => {
      const faces = card?.name.split(' // ') ?? [name];
      // Both programs know any other card with two faces by its front.
      return `${quantity} ${card?.split ? faces.join(joints[card.split]) : faces[0]}\n`;
    })
    .join('');
}

const sideboardOf = (entries: KnownEntry[]): KnownEntry[] => [
  ...inZones(entries, 'sideboard'),
  ...companionsApart(entries),
];

export function arenaText(entries: KnownEntry[]): string {
  const cards = merged(entries);
  const sections = {
    Commander: inZones(cards, 'commander'),
    Companion: inZones(cards, 'companion'),
    Deck: inZones(cards, 'main'),
    Sideboard: sideboardOf(cards),
  };
  return Object.entries(sections)
    .filter(([, section]) => section.length > 0)
    .map(
      ([title, section]) => `${title}\n${linesOf(section, { split: ' // ', aftermath: ' /// ' })}`,
    )
    .join('\n');
}

/** MTGO has no headings, and keeps commanders in the sideboard. */
export function mtgoText(entries: KnownEntry[]): string {
  const cards = merged(entries);
  return [inZones(cards, 'main'), [...sideboardOf(cards), ...inZones(cards, 'commander')]]
    .filter((section) => section.length > 0)
    .map((section) => linesOf(section, { split: '/', aftermath: '/' }))
    .join('\n');
}
