// The server words a failed sync's problem in English, as the command line prints it.
import { m } from '$lib/paraglide/messages.js';

const problems: [RegExp, (...found: string[]) => string][] = [
  [/^line (\d+) is cut off/, (line) => m.decks_sync_bad_line({ line })],
  [/^line (\d+) is too long/, (line) => m.decks_sync_long_line({ line })],
  [/^(\S+) cannot be reached/, (host) => m.decks_sync_unreachable({ host })],
  [/^(\S+) answered with status (\d+)/, (host, status) => m.decks_sync_status({ host, status })],
  [/^Scryfall lists no file of the type (\w+)/, (type) => m.decks_sync_unlisted({ type })],
  [/^the file holds no cards|^the download is empty/, () => m.decks_sync_empty()],
  [/^no more data came/, () => m.decks_sync_stalled()],
  [/^it was stopped|^another sync has taken over/, () => m.decks_sync_stopped()],
];

function problemText(problem: string): string {
  for (const [pattern, wording] of problems) {
    const found = pattern.exec(problem);
    if (found) return wording(...found.slice(1));
  }
  // The words of the network or of gzip.
  return m.decks_sync_unreadable({ problem });
}

export const cardSyncFailedText = ({ problem }: { problem: string }): string =>
  m.refusal_card_sync_failed({ problem: problemText(problem) });
