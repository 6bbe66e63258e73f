// Questions about a view that the server and the screens both ask.
import {
  listedIn,
  rulesets,
  suggestStructure,
  type ParticipantId,
  type Result,
  type TournamentRecord,
} from '../../engine/index.ts';
import type { Settings } from './settings.ts';
import type { Clock, RoundView, Stage, TournamentView } from './view.ts';

/** The view as the engine reads it. Its Matches and Participants are the view's own objects. */
export function recordOf(view: TournamentView): TournamentRecord {
  const { ruleset, tableSize, system, pairingOrder, firstRound } = view.settings;
  return {
    ruleset,
    tableSize,
    system,
    pairingOrder,
    firstRound,
    seed: view.seed,
    ...(system === 'swiss' && { swissRounds: plannedRounds(view) }),
    participants: view.participants,
    rounds: roundsOf(view, 'swiss'),
    ...(view.cutSeeds && { cut: { seeds: view.cutSeeds, rounds: roundsOf(view, 'cut') } }),
  };
}

export const roundsOf = (view: TournamentView, stage: Stage): RoundView[] =>
  view.rounds.filter((round) => round.stage === stage);

export function runningRound(view: TournamentView): RoundView | undefined {
  const latest = view.rounds.at(-1);
  return latest?.status === 'running' ? latest : undefined;
}

export function suggestionFor(view: TournamentView): { rounds: number; cut: number } {
  const { ruleset, tableSize, system } = view.settings;
  const participants = Math.max(2, view.participants.length);
  return suggestStructure({ ruleset, tableSize, system, participants });
}

/** The Rounds before any Top cut: as set, or else as suggested for the field. */
export function plannedRounds(view: TournamentView): number {
  const { system, swissRounds } = view.settings;
  return (system === 'swiss' ? swissRounds : null) ?? suggestionFor(view).rounds;
}

/** Whether the losers of a Round of this stage go out. */
export const isKnockout = (settings: Settings, stage: Stage): boolean =>
  stage === 'cut' || settings.system === 'single-elimination';

export const hasBracket = ({ cutSeeds, settings }: TournamentView): boolean =>
  cutSeeds !== null || settings.system === 'single-elimination';

/** Whether drawing decides who meets, rather than a schedule or a bracket. */
export const isDrawn = (settings: Settings, stage: Stage | null | undefined): boolean =>
  stage === 'swiss' && settings.system === 'swiss';

/** From a drawn pod of a Top cut, the highest seed advances. */
export const allowsDraws = (settings: Settings, stage: Stage): boolean =>
  settings.tableSize > 2 || !isKnockout(settings, stage);

/** Whether a bracket or a schedule has started, which takes no latecomer. */
export const isFieldFixed = ({ cutSeeds, settings, rounds }: TournamentView): boolean =>
  cutSeeds !== null || (settings.system !== 'swiss' && rounds.length > 0);

export const isOver = ({ status }: TournamentView): boolean =>
  status === 'finished' || status === 'cancelled';

/** As `runningRound`, but for one that was cancelled halfway. */
export const roundInPlay = (view: TournamentView): RoundView | undefined =>
  isOver(view) ? undefined : runningRound(view);

export const isSignUpOpen = ({ status, settings }: TournamentView): boolean =>
  status === 'registration' && settings.signUp;

/** Negative once time is up. */
export const timeLeftMs = (clock: Clock, now: number): number =>
  'heldMs' in clock ? clock.heldMs : clock.endsAt - now;

export const defaultBestOf = (ruleset: Settings['ruleset']): 1 | 3 =>
  rulesets[ruleset].countsGames ? 3 : 1;

/** For a Round that starts now. One that has started keeps its own. */
export const bestOfIn = (settings: Settings, stage: Stage): number =>
  stage === 'cut' ? settings.cutBestOf : settings.bestOf;

export const winsNeeded = (bestOf: number): number => Math.ceil(bestOf / 2);

/** Whoever does not forfeit wins every Game needed. */
export const walkover = (
  seats: ParticipantId[],
  forfeits: ParticipantId[],
  bestOf: number,
): Result => ({
  wins: seats.map((id) => (forfeits.includes(id) ? 0 : winsNeeded(bestOf))),
  forfeits,
});

export const hasPlayed = ({ rounds }: TournamentView, id: ParticipantId): boolean =>
  rounds.some(
    ({ matches, byes, losses }) =>
      matches.some(({ seats }) => seats.includes(id)) || byes.includes(id) || losses?.includes(id),
  );

/** Who can only drop, and no longer be removed from the list. */
export const inPlay = ({ rounds, cutSeeds }: TournamentView): Set<ParticipantId> =>
  new Set([...rounds.flatMap((round) => listedIn(round)), ...(cutSeeds ?? [])]);

/** Without an Organizer. A latecomer has one chance to register, as their deck is copied at once. */
export function mayChangeDeck(view: TournamentView, id: ParticipantId, hasDeck: boolean): boolean {
  if (view.status === 'registration') return true;
  return (
    !hasDeck && (view.settings.mode === 'afterwards' || !(isOver(view) || hasPlayed(view, id)))
  );
}
