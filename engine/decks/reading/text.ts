import { countOf, DECKLIST_LIMITS, inZones, type DeckEntry, type Decklist } from '../decklist.ts';
import { readCardLine, type CardLine } from './card-line.ts';
import { Collector, type Pile } from './collector.ts';
import { sideboardAfterGap } from './gaps.ts';
import { headingOf, type Heading } from './headings.ts';

const COMMENT = /^(?:\/\/|#)/;
const DECK_NAME = /^(?:(?:\/\/ ?)?name ?[:=]|# ?name )(.*)/i;
const XMAGE_SETTING = /^(?:LAYOUT (?:MAIN|SIDEBOARD)|AUTHOR):/;
const OWN_CATEGORY = /^\D.*(?::|: \d+| \(\d+\))$/;
// Two Oathbreakers with a spell each.
const MOST_COMMANDERS = 4;
const RULE = /^[-=_*~`,; ]*$/;

type Line =
  | { kind: 'empty' | 'ignored' | 'too-long' }
  | { kind: 'name'; name: string }
  | { kind: 'heading'; heading: Heading }
  | { kind: 'card'; card: CardLine };

function classify(raw: string): Line {
  const trimmed = raw.trim();
  if (XMAGE_SETTING.test(trimmed)) return { kind: 'ignored' };
  if (trimmed.length > DECKLIST_LIMITS.lineLength) {
    return { kind: COMMENT.test(trimmed) ? 'ignored' : 'too-long' };
  }
  // A tab before a last number is a spreadsheet's column: the count.
  const text = trimmed.replace(/\t(?=\d+$)/, ';').replace(/\s+/g, ' ');
  if (RULE.test(text)) return { kind: 'empty' };
  const name = DECK_NAME.exec(text)?.[1];
  if (name !== undefined) return { kind: 'name', name };
  const heading = headingOf(text);
  if (heading) return { kind: 'heading', heading };
  if (text.startsWith('#')) return { kind: 'ignored' };
  if (text.startsWith('//')) return { kind: 'heading', heading: 'category' };
  const card = readCardLine(text);
  const isCategory = !card.quantity && OWN_CATEGORY.test(text);
  return isCategory ? { kind: 'heading', heading: 'category' } : { kind: 'card', card };
}

/** Singleton lists often give no counts. Among counted lines, a bare one is more likely a title. */
function mostlyUncounted(lines: Line[]): boolean {
  const cards = lines.filter((line) => line.kind === 'card');
  return cards.filter(({ card }) => !card.quantity).length * 2 > cards.length;
}

const holdsFew = (section: Pile | 'about'): boolean =>
  section === 'commander' || section === 'companion' || section === 'about';

/** Where "Commander" was typed above one card of a list, nothing ends the section. */
function keepFirstOfMany(entries: DeckEntry[]): void {
  const commanders = inZones(entries, 'commander');
  if (countOf(commanders) <= MOST_COMMANDERS) return;
  for (const entry of commanders.slice(1)) entry.zone = 'main';
}

export function readText(rawLines: string[]): Decklist {
  const lines = rawLines.map(classify);
  const bareIsCard = mostlyUncounted(lines);
  const collector = new Collector();
  let section: Pile | 'about' = 'main';
  let sectionHasCards = false;
  let gapsMayDivide = true;
  /** The main deck's entries, divided where a line is empty. */
  const blocks: DeckEntry[][] = [[]];

  function readHeading(heading: Heading): void {
    const leavesMain = heading === 'sideboard' || (heading === 'category' && blocks[0]!.length > 0);
    if (leavesMain) gapsMayDivide = false;
    if (heading !== 'category') section = heading;
    else if (holdsFew(section)) section = 'main';
    sectionHasCards = false;
  }

  function readCard(card: CardLine, text: string, number: number): void {
    if (section === 'about') {
      // Arena's "Name …", and Forge's "Key=value".
      if (/^name /i.test(card.name)) return collector.name(text.trim().slice('name '.length));
      if (!card.quantity && text.includes('=')) return;
      section = 'main';
    }
    const isSurelyCard = bareIsCard || card.pile || card.number || holdsFew(section);
    const quantity = card.quantity || (isSurelyCard ? '1' : '');
    const entry = collector.add(number, text, { ...card, quantity, pile: card.pile ?? section });
    sectionHasCards = true;
    if (entry?.zone === 'main') blocks.at(-1)!.push(entry);
    if (entry?.zone === 'sideboard') gapsMayDivide = false;
  }

  lines.forEach((line, index) => {
    const text = rawLines[index]!;
    if (line.kind === 'name') collector.name(line.name);
    else if (line.kind === 'heading') readHeading(line.heading);
    else if (line.kind === 'card') readCard(line.card, text, index + 1);
    else if (line.kind === 'too-long') collector.skip(index + 1, text, 'too-long');
    else if (line.kind === 'empty') {
      if (holdsFew(section) && sectionHasCards) section = 'main';
      if (blocks.at(-1)!.length > 0) blocks.push([]);
    }
  });

  const filled = blocks.filter((block) => block.length > 0);
  if (gapsMayDivide) for (const entry of sideboardAfterGap(filled)) entry.zone = 'sideboard';
  const marksMain = lines.some((line) => line.kind === 'heading' && line.heading === 'main');
  if (!marksMain) keepFirstOfMany(collector.list.entries);
  return collector.list;
}
