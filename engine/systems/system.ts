import {
  listedIn,
  type Opening,
  type ParticipantId,
  type PhaseRules,
  type Play,
  type Round,
  type Seating,
} from '../play.ts';

/** This is a Phase that has opened, with the Rounds played in it. */
export interface PhaseInPlay extends PhaseRules {
  opening: Opening;
  played: Round[];
  /** An elimination after another Phase is a cut, which moves no points. */
  isCut: boolean;
  /** `poolsOf` keeps its answer here. */
  knownPools: Pool[] | undefined;
}

/**
 * A Pool holds the players who are paired among themselves. A Phase without Pools is one Pool of
 * all its players.
 */
export interface Pool {
  readonly play: Play;
  readonly phase: PhaseInPlay;
  /** `index` is the Pool's place among the Phase's Pools, from 0. */
  readonly index: number;
  /** The members are listed best first, and are undefined if the Pool holds every Participant. */
  readonly members: ParticipantId[] | undefined;
  /** `draftTables` holds the draft tables that the members sat at, each in seat order. */
  readonly draftTables: ParticipantId[][];
  /** `rounds` is the planned number of Rounds, if the system does not fix it. */
  readonly rounds: number | undefined;
  /**
   * `played` holds the Phase's Rounds in which a member played, with the members' Matches alone.
   */
  readonly played: Round[];
}

/** This is a pairing in Participants' numbers, which are their places in the record's list. */
export interface Tables {
  tables: number[][];
  byes: number[];
  /** `slots` holds each table's slot in a bracket. */
  slots?: (number | undefined)[];
}

/**
 * A Pairer gives a system what it needs to pair a Pool. The search for the best Swiss pairing is
 * handed in, so that a page which only asks what a system allows need not load it.
 */
export interface Pairer {
  /** Returns the members who are there to be paired, best first. */
  players(pool: Pool): number[];
  /** Returns the present members who sat at each of the Pool's draft tables, in seat order. */
  drafters(pool: Pool): number[][];
  /** Returns how many Byes a player has had. */
  byesOf(player: number): number;
  byPoints(pool: Pool, players: number[]): Tables;
  asSeated(seating: Seating): Tables;
}

/** A single elimination has no sides, apart from a Match for third place. */
export type Side = 'winners' | 'losers' | 'final' | 'reset' | 'third-place';

export interface BracketSeat {
  id: ParticipantId;
  /** Seeds count from 1. */
  seed: number;
}

export interface BracketSlot {
  /**
   * A Seat is null while its player is undecided. A Bye has one Seat, and a slot has none if
   * everybody before it forfeited.
   */
  seats: (BracketSeat | null)[];
  /** `from` lists the earlier slots that feed this one. Rounds and slots count from 0. */
  from: { round: number; slot: number; as: 'winner' | 'loser' }[];
  side?: Side;
  /** The table is set once the slot's Round is in the record. */
  table?: number;
  bye?: boolean;
  winner?: ParticipantId;
}

export interface BracketRound {
  slots: BracketSlot[];
  /**
   * These players are in the Round although the earlier Results, as since corrected, do not put
   * them there.
   */
  misplaced: ParticipantId[];
}

export interface Bracket {
  rounds: BracketRound[];
  champion?: ParticipantId;
}

export interface System {
  allows: {
    /** Matches may seat more than two. */
    pods: boolean;
    /** A one-on-one Match may end without a winner. */
    draws: boolean;
    /**
     * The field may change: players can join, sit out or be given a Bye, and a Drop is not seated.
     */
    latecomers: boolean;
    /** Rounds are paired by points, so that some tables can be paired anew. */
    repairs: boolean;
    /** An Organizer may change who meets whom. */
    edits: boolean;
    /** `pools` lists the kinds of Pool that the system can be played in. */
    pools: ('draft' | 'flights' | 'groups')[];
    thirdPlace: boolean;
  };
  /** Whatever the Ruleset, if two players end level, the winner of their Match ranks first. */
  headToHead?: boolean;
  /**
   * Returns how many Rounds a Pool of this size takes. Without it, an Organizer chooses the number.
   */
  roundsFor?(size: number, tableSize: number): number;
  /** Tells whether no Round follows those that have started. */
  isOver(pool: Pool): boolean;
  pair(pool: Pool, pairer: Pairer): Tables;
  /**
   * Returns who has a place in the Pool, by seed. Only a system that takes no latecomers has it.
   */
  field?(pool: Pool): ParticipantId[];
  /**
   * Returns who plays in the Pool's next Round, as far as that is decided. Only a system that takes
   * no latecomers has it.
   */
  due?(pool: Pool): ParticipantId[];
  /**
   * Returns how far each player of `field` has come, if that decides the places. Higher is better.
   */
  reach?(pool: Pool): number[];
  /** A system that has a bracket is an elimination, and ends the Tournament. */
  bracket?(pool: Pool): Bracket;
}

const countIn = ({ matches, byes, losses = [] }: Round): number =>
  matches.reduce((count, { seats }) => count + seats.length, byes.length + losses.length);

const knownAbsent = new WeakMap<PhaseInPlay, Set<ParticipantId>>();

/** A Phase can have a thousand Pools, so they share the answer. */
function absentFrom({ play, phase }: Pool): Set<ParticipantId> {
  if (!knownAbsent.has(phase)) {
    const absent = play.participants.filter((one) => one.absent);
    knownAbsent.set(phase, new Set(absent.map(({ id }) => id)));
  }
  return knownAbsent.get(phase)!;
}

/**
 * Returns the members of a Pool that is fixed at its start. Without a list, its first Round names
 * them. Somebody who is absent has no place, unless they are among the Phase's entrants, or are
 * alone in their Pool and so had nobody to play.
 */
export function startingField(pool: Pool): ParticipantId[] {
  const { members, play, phase } = pool;
  if (members && (phase.opening.entrants || members.length === 1)) return members;
  if (members) return members.filter((id) => !absentFrom(pool).has(id));
  const ids = play.participants.filter(({ absent }) => !absent).map(({ id }) => id);
  const [first] = pool.played;
  if (!first || countIn(first) === ids.length) return ids;
  const started = new Set(listedIn(first));
  return ids.filter((id) => started.has(id));
}
