import { unpacked, type Bytes } from '../platform/unpacked.ts';
import { refuse } from '../protocol/refusals.ts';
import { scryfallCard, type ScryfallCard } from './scryfall-card.ts';

const LONGEST_LINE = 1_000_000;

function printingIn(line: string, number: number): ScryfallCard[] {
  // Older bulk files were one array, also with a card on each line.
  const json = line.trim().replace(/,$/, '');
  if (json === '' || json === '[' || json === ']') return [];
  try {
    return [scryfallCard.parse(JSON.parse(json))];
  } catch {
    return refuse('card-file-bad-line', { line: number });
  }
}

/**
 * Yields the printings of a bulk file, a few at a time. Throws if the file is damaged or cut off.
 */
export async function* printingsIn(bytes: Bytes): AsyncIterable<ScryfallCard[]> {
  const decoder = new TextDecoder();
  let unfinished = '';
  let number = 0;
  for await (const chunk of unpacked(bytes)) {
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split('\n');
    unfinished = lines.pop()!;
    yield lines.flatMap((line) => printingIn(line, ++number));
    if (unfinished.length > LONGEST_LINE) refuse('card-file-long-line', { line: number + 1 });
  }
  yield printingIn(unfinished, number + 1);
}
