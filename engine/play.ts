export type ParticipantId = string;

export const systemIds = ['swiss', 'round-robin', 'single-elimination'] as const;

export type SystemId = (typeof systemIds)[number];

/** Who meets whom inside a point group. `random` turns to rank in the last Swiss Round. */
export type PairingOrder = 'random' | 'rank' | 'tiebreakers';

export interface Participant {
  id: ParticipantId;
  dropped?: boolean;
  /** Ranks below everybody else. Their Results still count for their opponents. */
  disqualified?: boolean;
  /** A club or a car: its members are kept apart in Round 1. */
  group?: string;
  /** Makes the Participant a team. Members have no figures of their own. */
  members?: string[];
}

export interface Result {
  /** Games won, per Seat. */
  wins: number[];
  /** Games drawn. */
  draws?: number;
  /** Who loses whatever the Games say. */
  forfeits?: ParticipantId[];
  /** Points scored, per Seat. */
  scores?: number[];
}

/** Unreported while it has no `wins`. */
export interface Match extends Partial<Result> {
  /** First Seat first. */
  seats: ParticipantId[];
  /** Its place in the Round's list, counted from 1, where absent. */
  table?: number;
}

export interface Round {
  matches: Match[];
  byes: ParticipantId[];
  /** A loss with no opponent. */
  losses?: ParticipantId[];
}

/** Everybody with a Match, a Bye or an assigned loss. */
export const listedIn = ({ matches, byes, losses = [] }: Round): ParticipantId[] => [
  ...matches.flatMap(({ seats }) => seats),
  ...byes,
  ...losses,
];

export interface Cut {
  /** Best first, as fixed at the start of the cut. */
  seeds: ParticipantId[];
  rounds: Round[];
}

/** Who plays and what has been played: all that a Ruleset judges. */
export interface Play {
  tableSize: number;
  /** Settles exact ties, and is the default seed for pairing. */
  seed: string;
  system?: SystemId;
  swissRounds?: number;
  pairingOrder?: PairingOrder;
  /** `seeded` takes the list of Participants as strongest first. */
  firstRound?: 'random' | 'seeded';
  participants: Participant[];
  /** The Rounds before any cut. */
  rounds: Round[];
  cut?: Cut;
}
