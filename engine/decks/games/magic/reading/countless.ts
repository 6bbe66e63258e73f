// Among counted lines, one without a count may be a single card, a title or a note.
import type { Decklist } from '../../../decklist.ts';
import { looksLikeName } from '../../../reading/patterns.ts';
import type { CardLine } from './card-line.ts';
import { isWholeDeck } from './gaps.ts';
import { readSections, type Layout, type Line } from './sections.ts';

const isMarked = ({ pile, number }: CardLine): boolean => Boolean(pile ?? number);

/** Reads the lines, and takes those that look like a card for one copy of it. */
export function readLines(all: Line[], layout: Layout): Decklist {
  const lines = all.filter(({ kind }) => kind !== 'ignored');
  const singles = new Set<Line>();
  /** A title stands at the top of a list or of a group. */
  const onTop: Line[] = [];
  let standsApart = false;
  for (const [index, line] of lines.entries()) {
    if (layout.isUncounted || line.kind !== 'card' || line.card.quantity) continue;
    const above = lines[index - 1]?.kind;
    if (isMarked(line.card)) singles.add(line);
    else if (!looksLikeName(line.card.name)) continue;
    else if (above === 'card' || above === 'heading') singles.add(line);
    else {
      onTop.push(line);
      standsApart ||= lines[index + 1]?.kind !== 'card';
    }
  }

  const asTitles = readSections(lines, layout, singles);
  if (onTop.length === 0) return asTitles;
  const asCards = readSections(lines, layout, new Set([...singles, ...onTop]));
  const areCards = isWholeDeck(asCards.entries) || !(standsApart || isWholeDeck(asTitles.entries));
  return areCards ? asCards : asTitles;
}
