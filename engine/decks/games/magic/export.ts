import type { KnownEntry } from '../../card.ts';
import { inZones } from '../../decklist.ts';
import { arenaSet, printingText } from './printings.ts';
import { cardKeyOf, companionsApart, merged, tally } from '../../tally.ts';

type Joints = Record<'split' | 'aftermath', string>;

function lineOf({ quantity, name, card }: KnownEntry, joints: Joints): string {
  const faces = card?.name.split(' // ') ?? [name];
  // Arena and MTGO know a two-faced card by its front face, unless it is a split card.
  return `${quantity} ${card?.split ? faces.join(joints[card.split]) : faces[0]}`;
}

/** A printing that contradicts a known name would bring the wrong card into Arena. */
const arenaPrinting = ({ set, number, card, contradicts }: KnownEntry): string =>
  set && !(card && contradicts) ? printingText({ set: arenaSet(set), number }) : '';

function arenaLine(entry: KnownEntry): string {
  const line = `${lineOf(entry, { split: ' // ', aftermath: ' /// ' })} ${arenaPrinting(entry)}`;
  return `${line.trimEnd()}\n`;
}

const mtgoLine = (entry: KnownEntry): string =>
  `${lineOf(entry, { split: '/', aftermath: '/' })}\n`;

const sideboardOf = (entries: KnownEntry[]): KnownEntry[] => [
  ...inZones(entries, 'sideboard'),
  ...companionsApart(entries),
];

export function arenaText(entries: KnownEntry[]): string {
  const cards = tally(entries, (one) => `${one.zone} ${cardKeyOf(one)} ${arenaPrinting(one)}`);
  const sections = {
    Commander: inZones(cards, 'commander'),
    Companion: inZones(cards, 'companion'),
    Deck: inZones(cards, 'main'),
    Sideboard: sideboardOf(cards),
  };
  return Object.entries(sections)
    .filter(([, section]) => section.length > 0)
    .map(([title, section]) => `${title}\n${section.map(arenaLine).join('')}`)
    .join('\n');
}

/** MTGO has no headings, and keeps commanders in the sideboard. */
export function mtgoText(entries: KnownEntry[]): string {
  const cards = merged(entries);
  return [inZones(cards, 'main'), [...sideboardOf(cards), ...inZones(cards, 'commander')]]
    .filter((section) => section.length > 0)
    .map((section) => section.map(mtgoLine).join(''))
    .join('\n');
}
