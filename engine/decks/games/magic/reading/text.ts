import { DECKLIST_LIMITS, type Decklist } from '../../../decklist.ts';
import { COMMENT, DECK_NAME, RULE, singleSpaced } from '../../../reading/patterns.ts';
import { readCardLine } from './card-line.ts';
import { readLines } from './countless.ts';
import { headingOf } from './headings.ts';
import type { Line, Meaning } from './sections.ts';

const XMAGE_SETTING = /^(?:LAYOUT (?:MAIN|SIDEBOARD)|AUTHOR):/;
const OWN_CATEGORY = /^\D.*(?::|: \d+| \(\d+\))$/;
const NOTHING = /^(?:none|no|n\/a|keine?[rs]?|-+)$/i;

function meaningOf(raw: string): Meaning {
  const trimmed = raw.trim();
  if (XMAGE_SETTING.test(trimmed)) return { kind: 'ignored' };
  if (trimmed.length > DECKLIST_LIMITS.lineLength) {
    return COMMENT.test(trimmed) ? { kind: 'ignored' } : { kind: 'skipped', reason: 'too-long' };
  }
  const text = singleSpaced(trimmed);
  if (RULE.test(text)) return { kind: 'empty' };
  const name = DECK_NAME.exec(text)?.[1];
  if (name !== undefined) return { kind: 'name', name };
  const heading = headingOf(text);
  if (heading) return { kind: 'heading', heading };
  if (text.startsWith('#')) return { kind: 'ignored' };
  if (text.startsWith('//')) return { kind: 'heading', heading: 'category' };
  const card = readCardLine(text);
  if (card.quantity) return { kind: 'card', card };
  if (card.pile && NOTHING.test(card.name)) return { kind: 'ignored' };
  return OWN_CATEGORY.test(text)
    ? { kind: 'heading', heading: 'category' }
    : { kind: 'card', card };
}

/** Singleton lists often give no counts. */
function mostlyUncounted(lines: Line[]): boolean {
  const cards = lines.filter((line) => line.kind === 'card');
  return cards.filter(({ card }) => !card.quantity).length * 2 > cards.length;
}

export function readText(texts: string[]): Decklist {
  const lines = texts.map((text, index) => ({ number: index + 1, text, ...meaningOf(text) }));
  return readLines(lines, { isUncounted: mostlyUncounted(lines) });
}
