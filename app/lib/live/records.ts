import { outcome, type Outcome, type ParticipantId, type Round } from '$engine';

export type MatchRecord = Record<Outcome, number>;

/** Returns text such as "2–1–0", for wins, losses and draws. */
export const recordText = ({ win, loss, draw }: MatchRecord): string => `${win}–${loss}–${draw}`;

export function sumOf(records: MatchRecord[]): MatchRecord {
  const sum = (kind: Outcome): number => records.reduce((all, one) => all + one[kind], 0);
  return { win: sum('win'), loss: sum('loss'), draw: sum('draw') };
}

/** Counts each player's record in some of the Rounds. The standings have it only for all of them. */
export function recordsIn(rounds: Round[]): Map<ParticipantId, MatchRecord> {
  const records = new Map<ParticipantId, MatchRecord>();
  function count(id: ParticipantId, kind: Outcome): void {
    if (!records.has(id)) records.set(id, { win: 0, loss: 0, draw: 0 });
    records.get(id)![kind]++;
  }
  for (const { matches, byes, losses = [] } of rounds) {
    for (const match of matches) outcome(match)?.forEach((kind, i) => count(match.seats[i]!, kind));
    for (const id of byes) count(id, 'win');
    for (const id of losses) count(id, 'loss');
  }
  return records;
}
