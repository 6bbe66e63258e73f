// Events are decided facts, stored for good: replaying them decides nothing and never pairs again.
import type { DoorFacts } from './door/events.ts';
import type { DeckCheckFacts } from './deck-checks/events.ts';
import type { CoverageFacts } from './coverage/events.ts';
import type { DeckFacts } from './decks/events.ts';
import type { DivisionFacts } from './divisions/events.ts';
import type { FloorFacts } from './floor/events.ts';
import type { JudgingFacts } from './judging/events.ts';
import type { PenaltyFacts } from './penalties/events.ts';
import type { PhaseFacts } from './phases/events.ts';
import type { RepairFacts } from './repair/events.ts';
import type { ResultFacts } from './results/events.ts';
import type { RosterFacts } from './roster/events.ts';
import type { RoundFacts } from './rounds/events.ts';
import type { StaffFacts } from './staff/events.ts';

export type Facts = PhaseFacts &
  StaffFacts &
  RosterFacts &
  DoorFacts &
  DivisionFacts &
  DeckFacts &
  DeckCheckFacts &
  RoundFacts &
  ResultFacts &
  CoverageFacts &
  RepairFacts &
  PenaltyFacts &
  JudgingFacts &
  FloorFacts;

export type EventType = keyof Facts;

export type TournamentEvent = { [Type in EventType]: { type: Type } & Facts[Type] }[EventType];

export type EventOf<Type extends EventType> = Extract<TournamentEvent, { type: Type }>;
