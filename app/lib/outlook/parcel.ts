import type { TournamentRecord } from '$engine';

/**
 * A record on its way to the worker. Cloning its thousands of Matches would stall a phone on each
 * Result, so the long lists go as text, which is written once for each that has not changed.
 */
export interface Parcel extends Omit<TournamentRecord, 'participants' | 'rounds'> {
  participants: string;
  rounds: string[];
}

const texts = new WeakMap<object, string>();

function textOf(part: object): string {
  if (!texts.has(part)) texts.set(part, JSON.stringify(part));
  return texts.get(part)!;
}

export const wrap = (record: TournamentRecord): Parcel => ({
  ...record,
  participants: textOf(record.participants),
  rounds: record.rounds.map(textOf),
});

export const unwrap = (parcel: Parcel): TournamentRecord => ({
  ...parcel,
  participants: JSON.parse(parcel.participants),
  rounds: parcel.rounds.map((round) => JSON.parse(round)),
});
