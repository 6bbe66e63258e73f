// This file adds what follows from a state, whichever command led to it. Checking here once means
// that no command can forget it.
import { checkInThosePresent } from './door/check-in.ts';
import { moveUp } from './door/waiting-list.ts';
import { unlessRefused } from './decision.ts';
import type { TournamentEvent } from './events.ts';
import { serveLosses } from './penalties/serving.ts';
import { forfeitsByDrop } from './results/forfeits.ts';
import { dropDisqualified } from './roster/disqualified.ts';
import { playingIn } from './roster/expected.ts';
import { freshPairing, pairing, stillHolds } from './rounds/pairing.ts';
import type { Tournament } from './state.ts';
import { haveSameItems } from './view/memoize.ts';
import { takesLatecomers } from './view/plan.ts';
import { isOver, runningRound } from './view/progress.ts';

/** `before` is the state before the command, where there was one. */
type Consequence = (tournament: Tournament, seed: string, before?: Tournament) => TournamentEvent[];

/** Returns all that a bracket's or a schedule's next Round depends on. */
const pairingInputs = ({ view, details }: Tournament): unknown[] => [
  view.status,
  view.settings,
  view.participants,
  view.rounds,
  view.openings,
  details,
];

/** A bracket's preview follows the seeds and the winners; a hand edit stays while they do. */
const keepPreviewTrue: Consequence = (tournament, seed, before) => {
  const { preview, view } = tournament;
  if (!preview) return [];
  if (haveSameItems(pairingInputs(tournament), before && pairingInputs(before))) return [];
  if (preview.phase !== playingIn(tournament).phase) return [{ type: 'previewDiscarded' }];
  if (takesLatecomers(view, preview.phase)) return [];
  const due = unlessRefused(() => freshPairing(tournament, seed, preview.opening));
  if (!due) return [{ type: 'previewDiscarded' }];
  return stillHolds(preview, due.proposal) ? [] : [pairing(tournament, seed, preview.opening)];
};

const finishWhenPlayed: Consequence = (tournament) =>
  runningRound(tournament.view) || playingIn(tournament).phase !== null
    ? []
    : [{ type: 'tournamentFinished', early: false, keepsPreview: false }];

const whilePlaying =
  (consequence: Consequence): Consequence =>
  (tournament, ...rest) =>
    isOver(tournament.view) ? [] : consequence(tournament, ...rest);

export const consequences: Consequence[] = [
  ...[
    moveUp,
    checkInThosePresent,
    dropDisqualified,
    forfeitsByDrop,
    keepPreviewTrue,
    finishWhenPlayed,
  ].map(whilePlaying),
  // A penalty can be withdrawn after the end too.
  serveLosses,
];
