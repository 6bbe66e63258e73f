// Text and tables both come down to lines. This puts each card under its heading.
import {
  countOf,
  inZones,
  type DeckEntry,
  type Decklist,
  type GuessKind,
  type SkipReason,
} from '../../../decklist.ts';
import type { CardLine } from './card-line.ts';
import { Collector, type Pile } from '../../../reading/collector.ts';
import { CONSTRUCTED_DECK, findDeck, findSideboard, type Block } from './gaps.ts';
import type { Heading } from './headings.ts';

// The largest command zone holds two Oathbreakers with a spell each.
const MOST_COMMANDERS = 4;

export type Meaning =
  | { kind: 'empty' | 'ignored' }
  | { kind: 'skipped'; reason: SkipReason }
  | { kind: 'name'; name: string }
  | { kind: 'heading'; heading: Heading }
  | { kind: 'card'; card: CardLine };

/** A line's `number` counts from 1. */
export type Line = Meaning & { number: number; text: string };

export interface Layout {
  /**
   * `isUncounted` tells whether the list as a whole gives no counts, so that each line is one card.
   */
  isUncounted: boolean;
  /** An empty row of a table says less than an empty line of text. */
  isTable?: boolean;
  /** `guesses` holds what was guessed about the list as a whole. */
  guesses?: GuessKind[];
}

const holdsFew = (section: Pile | 'about'): boolean =>
  section === 'commander' || section === 'companion' || section === 'about';

/** Where "Commander" was typed above one card of a list, nothing ends the section. */
function keepFirstOfMany(entries: DeckEntry[]): void {
  const commanders = inZones(entries, 'commander');
  if (countOf(commanders) <= MOST_COMMANDERS) return;
  for (const entry of commanders.slice(1)) entry.zone = 'main';
}

class Sections {
  readonly #collector = new Collector();
  readonly #layout: Layout;
  readonly #blocks: Block[] = [{ entries: [], isHeaded: false }];
  readonly #marked = new Set<Heading>();
  #section: Pile | 'about' = 'main';
  #sectionHasCards = false;
  #isGrouped = false;
  /**
   * This is set after a line like "Sideboard: 2 Duress", which may also be the heading of the lines
   * below.
   */
  #mayRunOn = false;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  read(line: Line, isOneCard: boolean): void {
    if (line.kind === 'name') this.#collector.name(line.name);
    else if (line.kind === 'skipped') this.#collector.skip(line.number, line.text, line.reason);
    else if (line.kind === 'heading') this.#readHeading(line.heading);
    else if (line.kind === 'card') this.#readCard(line, isOneCard);
    else if (line.kind === 'empty') this.#readGap();
  }

  finish(): Decklist {
    const { entries } = this.#collector;
    const { isTable = false, guesses = [] } = this.#layout;
    if (entries[0]) for (const kind of guesses) this.#collector.guess(kind, entries[0]);
    const gaps = this.#marked.has('sideboard')
      ? findDeck(this.#blocks)
      : findSideboard(this.#blocks, isTable || this.#isGrouped);
    for (const { kind, entry } of gaps) this.#collector.guess(kind, entry);
    if (!this.#marked.has('main') && !isTable) keepFirstOfMany(entries);
    return this.#collector.list;
  }

  #readGap(): void {
    if (holdsFew(this.#section) && this.#sectionHasCards) this.#section = 'main';
    if (this.#blocks.at(-1)!.entries.length > 0)
      this.#blocks.push({ entries: [], isHeaded: false });
  }

  #readHeading(heading: Heading): void {
    const block = this.#blocks.at(-1)!;
    if (block.entries.length === 0) block.isHeaded = true;
    if (heading === 'category' && this.#collector.entries.length > 0) this.#isGrouped = true;
    if (heading !== 'category') this.#section = heading;
    else if (holdsFew(this.#section)) this.#section = 'main';
    this.#marked.add(heading);
    this.#sectionHasCards = this.#mayRunOn = false;
  }

  #readCard({ card, number, text }: Line & { kind: 'card' }, isOneCard: boolean): void {
    const collector = this.#collector;
    if (this.#section === 'about') {
      // Arena writes "Name …" in this section, and Forge writes "Key=value".
      if (/^name /i.test(card.name)) return collector.name(text.trim().slice('name '.length));
      if (!card.quantity && text.includes('=')) return;
      this.#section = 'main';
    }
    const runsOn = this.#mayRunOn && !card.pile;
    if (runsOn) this.#readHeading('sideboard');
    const pile = card.pile ?? this.#section;
    const needsNoCount = this.#layout.isUncounted || holdsFew(pile);
    const quantity = card.quantity || (needsNoCount || isOneCard ? '1' : '');
    const entry = collector.add(number, text, { ...card, quantity, pile });
    this.#sectionHasCards = true;
    if (!entry) return;

    if (!card.quantity && !needsNoCount) collector.guess('one-copy', entry);
    if (runsOn) collector.guess('sideboard', entry);
    this.#blocks.at(-1)!.entries.push(entry);
    if (pile === 'sideboard' && !this.#marked.has(pile)) {
      this.#marked.add(pile);
      const deck = countOf(inZones(collector.entries, 'main'));
      this.#mayRunOn = card.mayBeHeading === true && deck === CONSTRUCTED_DECK;
    }
  }
}

/**
 * Reads the lines into a Decklist. `singles` are the lines that have no count and stand for one
 * card each.
 */
export function readSections(lines: Line[], layout: Layout, singles: Set<Line>): Decklist {
  const sections = new Sections(layout);
  for (const line of lines) sections.read(line, singles.has(line));
  return sections.finish();
}
