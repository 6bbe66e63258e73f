export type ParticipantId = string;

/**
 * The pairing order decides who meets whom inside a point group. `random` switches to `rank` in the
 * last Swiss Round.
 */
export type PairingOrder = 'random' | 'rank' | 'tiebreakers';

export interface Participant {
  id: ParticipantId;
  dropped?: boolean;
  /**
   * A disqualified Participant ranks below everybody else. Their Results still count for their
   * opponents.
   */
  disqualified?: boolean;
  /**
   * An absent Participant has been left out of every Round so far, and so enters no cut, bracket
   * or round robin and gets no final place.
   */
  absent?: boolean;
  /** The Participants of one Division are ranked and cut among themselves, whoever they play. */
  division?: string;
  /** The members of a group, such as a club or those who share a car, are kept apart in Round 1. */
  group?: string;
  /** A Participant with members is a team. Members have no points or tiebreakers of their own. */
  members?: string[];
}

export interface Result {
  /** `wins` holds the Games won by each Seat. */
  wins: number[];
  /** `draws` counts the drawn Games. */
  draws?: number;
  /** These Participants lose the Match, whatever the Games say. */
  forfeits?: ParticipantId[];
  /** `scores` holds the points scored by each Seat. */
  scores?: number[];
}

/** A Match is unreported while it has no `wins`. */
export interface Match extends Partial<Result> {
  /** The players are listed in Seat order. */
  seats: ParticipantId[];
  /** The table number defaults to the Match's place in the Round's list, counted from 1. */
  table?: number;
  /**
   * Pairing sets the number of the Match's bracket slot when its players alone would not identify
   * it.
   */
  slot?: number;
}

export interface Round {
  matches: Match[];
  byes: ParticipantId[];
  /** These Participants get a loss with no opponent. */
  losses?: ParticipantId[];
}

/** A Seating says who plays whom in a Round, starting with table 1. */
export interface Seating {
  matches: Pick<Match, 'seats' | 'table' | 'slot'>[];
  byes: ParticipantId[];
}

/** Returns everybody with a Match, a Bye or an assigned loss. */
export const listedIn = ({ matches, byes, losses = [] }: Round): ParticipantId[] => [
  ...matches.flatMap(({ seats }) => seats),
  ...byes,
  ...losses,
];

export interface Cut {
  /** The seeds are fixed at the start of the cut and listed best first. */
  seeds: ParticipantId[];
  rounds: Round[];
}

/** An entry rule decides who enters a Phase. Each Division is judged by itself. */
export type EntryRule =
  | {
      top: number;
      /** With `ties`, everybody who is level on points with the last place also enters. */
      ties?: boolean;
      /**
       * With `byAttendance`, a small Division gets the smaller cut that its Ruleset suggests, or
       * none.
       */
      byAttendance?: boolean;
    }
  | { points: number };

export type Pooling = 'draft' | 'flights' | { groups: number };

/** An Opening holds what is fixed when a Phase opens. */
export interface Opening {
  /** `after` counts the Rounds that came before the Phase. */
  after: number;
  /** The entrants are listed best first. Without the list, the Phase is open to everybody. */
  entrants?: ParticipantId[];
  /** A draft's Pools are in seat order, and all others best first. */
  pools?: ParticipantId[][];
  /** A small flight plays this many Rounds. A flight with null plays all of the Phase's Rounds. */
  poolRounds?: (number | null)[];
}

/** These are all the settings of a Phase except its system. */
export interface PhaseRules {
  /** `rounds` is the planned number of Rounds, if the system does not fix it. */
  rounds?: number;
  /** Without a rule, all who are still in enter. */
  entry?: EntryRule;
  pools?: Pooling;
  /** After a draft's first Round, players may meet those of other pods. */
  acrossPools?: boolean;
  thirdPlace?: boolean;
  /** Two who have met in one format may meet again in another. */
  format?: string;
  opening?: Opening;
}

/** `Play` holds who plays and what has been played, which is all that a Ruleset judges. */
export interface Play {
  tableSize: number;
  /** The seed settles exact ties, and is the default seed for pairing. */
  seed: string;
  pairingOrder?: PairingOrder;
  /** `seeded` takes the list of Participants as strongest first. */
  firstRound?: 'random' | 'seeded';
  participants: Participant[];
  /** `divisions` holds the names of the Divisions, youngest first. */
  divisions?: string[];
  /** These are the Rounds before any cut. */
  rounds: Round[];
  cut?: Cut;
}
