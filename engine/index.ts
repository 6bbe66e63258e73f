export * from './play.ts';
export type { Phase, TournamentRecord } from './record.ts';
export type { RulesetOption } from './check-record.ts';
export {
  DuplicateParticipantError,
  EngineError,
  InvalidArgumentError,
  InvalidRecordError,
  InvalidResultError,
  TournamentFinishedError,
  UndecidedMatchError,
  UnknownParticipantError,
  UnreportedRoundError,
  type EngineErrorCode,
  type Location,
} from './errors.ts';

export { explainStanding, type Explanation, type Separation } from './scoring/explain.ts';
export type * from './scoring/working.ts';
export { usesHeadToHead } from './scoring/head-to-head.ts';
export { outcome, type Outcome } from './scoring/outcome.ts';
export {
  RoundOutcome,
  type Column,
  type Ruleset,
  type Scoresheets,
  type Scoring,
  type Tiebreaker,
} from './scoring/ruleset.ts';
export {
  defineRuleset,
  rulesetIds,
  rulesets,
  type RulesetDefinition,
  type RulesetId,
} from './scoring/rulesets.ts';
export { standings, type Standing, type StandingsOptions } from './scoring/standings.ts';
export { gameWinRate, matchWinRate, opponentMean } from './scoring/tiebreakers.ts';

export { systemIds, systems, type SystemId } from './systems/index.ts';
export type { Bracket, BracketSeat, BracketSlot, Side, System } from './systems/system.ts';

export {
  bracket,
  brackets,
  champion,
  cutMismatches,
  type CutMismatch,
  type DivisionBracket,
} from './phases/brackets.ts';
export { byDivision } from './phases/divisions.ts';
export { cutSeeds, entrantsOf, entrantsOfPhase, type EntryOptions } from './phases/entry.ts';
export { draftPodSizes, intoFlights, openingOf, type OpeningOptions } from './phases/opening.ts';
export {
  dueIn,
  isCutAt,
  isGate,
  openPhases,
  poolsToPair,
  shareRematches,
  type OpenPhase,
} from './phases/phases.ts';
export { finalPlaces } from './phases/places.ts';
export { poolIndexes } from './phases/pools.ts';
export { isFinished } from './phases/progress.ts';
export {
  cutSizes,
  roundsWithoutRematch,
  suggestStructure,
  type Structure,
  type StructureQuery,
} from './phases/structure.ts';

export { pairNextRound, type PairingOptions, type PairingSystem } from './pairing/next-round.ts';
export type { PairingNote } from './pairing/notes.ts';
export { reviewPairing, type DrawOptions, type Pairing } from './pairing/pairing.ts';
export { repairPairing, type RepairOptions } from './systems/swiss/repair/index.ts';

export { pointsNeeded, waysTo, type Needs, type NeedsQuery } from './outlook/needs.ts';
export { cutOutlook, type Outlook, type OutlookQuery, type Prospect } from './outlook/outlook.ts';
export {
  addParticipant,
  addRound,
  createRecord,
  drop,
  openPhase,
  reinstate,
  setResult,
  startCut,
  type NewRecord,
  type TableResult,
} from './updates.ts';

export * from './decks/index.ts';
