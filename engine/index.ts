export * from './play.ts';
export type { TournamentRecord } from './record.ts';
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
  Entry,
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
export { standings, type Standing } from './scoring/standings.ts';
export { gameWinRate, matchWinRate, opponentMean } from './scoring/tiebreakers.ts';

export {
  bracket,
  champion,
  cutMismatches,
  type Bracket,
  type BracketSeat,
  type BracketSlot,
  type CutMismatch,
} from './cut/bracket.ts';
export { cutSeeds, finalPlaces } from './cut/places.ts';
export {
  cutSizes,
  roundsWithoutRematch,
  suggestStructure,
  type Structure,
  type StructureQuery,
} from './structure.ts';

export { pairNextRound, type PairingOptions, type PairingSystem } from './pairing/next-round.ts';
export type { PairingNote } from './pairing/notes.ts';
export { reviewPairing, type DrawOptions, type Pairing, type Seating } from './pairing/pairing.ts';
export { isFinished } from './pairing/progress.ts';
export { repairPairing, type RepairOptions } from './pairing/repair.ts';

export { cutOutlook, type Outlook, type OutlookQuery, type Prospect } from './outlook/outlook.ts';
export {
  addParticipant,
  addRound,
  createRecord,
  drop,
  reinstate,
  setResult,
  startCut,
  type NewRecord,
  type ResultEntry,
} from './updates.ts';

export * from './decks/index.ts';
