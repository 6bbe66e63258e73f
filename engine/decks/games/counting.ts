// A Game with no catalogue can check sizes and copies, and says what it has left out.
import type { KnownEntry } from '../card.ts';
import { countOf, inZones } from '../decklist.ts';
import { tally } from '../tally.ts';
import { unreadLines, type DeckWarning, type LeftOut } from '../warnings.ts';
import type { Game } from './game.ts';

interface Construction {
  /** These are the least and the most cards of the main deck. */
  size: [least: number, most: number];
  extra?: number;
  sideboard?: number;
  /** Copies are counted across all zones, for each key. */
  copiesKey(entry: KnownEntry): string;
  copies(entry: KnownEntry): number;
  more?(entries: KnownEntry[]): DeckWarning[];
  leftOut: LeftOut[];
}

function sizeWarnings(
  entries: KnownEntry[],
  { size: [least, most], extra = 0, sideboard = 0 }: Construction,
): DeckWarning[] {
  const [main, inExtra, aside] = (['main', 'extra', 'sideboard'] as const).map((zone) =>
    countOf(inZones(entries, zone)),
  ) as [number, number, number];
  const warnings: DeckWarning[] = [];
  if (main < least) warnings.push({ rule: 'too-few-cards', count: main, limit: least });
  if (main > most) warnings.push({ rule: 'too-many-cards', count: main, limit: most });
  if (inExtra > extra) warnings.push({ rule: 'extra-size', count: inExtra, limit: extra });
  if (aside > sideboard) warnings.push({ rule: 'sideboard-size', count: aside, limit: sideboard });
  return warnings;
}

export const byCounting =
  (rules: Construction): Game['check'] =>
  ({ entries, skipped }) => {
    const copies = tally(entries, rules.copiesKey).flatMap((total): DeckWarning[] => {
      const limit = rules.copies(total);
      const count = total.quantity;
      return count > limit ? [{ rule: 'copies', card: total.name, count, limit }] : [];
    });
    const warnings = [
      ...unreadLines(skipped),
      ...sizeWarnings(entries, rules),
      ...copies,
      ...(rules.more?.(entries) ?? []),
    ];
    const verdict = warnings.length > 0 ? 'warnings' : 'not-checked';
    return { verdict, unchecked: 'counts-only', leftOut: rules.leftOut, warnings, entries };
  };
