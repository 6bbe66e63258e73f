// What follows from a state, whichever command led to it. Checking here once means that no
// command can forget it.
import { isDeepStrictEqual } from 'node:util';
import { listedIn } from '../../../engine/index.ts';
import type { TournamentEvent } from '../../protocol/events.ts';
import { isDrawn, isOver, runningRound } from '../../protocol/progress.ts';
import { nextStage } from '../field.ts';
import { difference } from '../proposals.ts';
import type { Tournament } from '../state.ts';
import { unlessRefused } from './attempt.ts';
import { forfeitsByDrop } from './forfeits.ts';
import { pairing } from './pairing.ts';

/** `before` is the state before the command, where there was one. */
type Consequence = (tournament: Tournament, seed: string, before?: Tournament) => TournamentEvent[];

/** All that a bracket's or a schedule's next Round depends on. */
const groundsOf = ({ view, entries }: Tournament): unknown[] => [
  view.settings,
  view.participants,
  view.rounds,
  entries,
];

/** A bracket's preview follows the seeds and the winners; a hand edit stays while they do. */
const keepPreviewTrue: Consequence = (tournament, seed, before) => {
  const { preview } = tournament;
  if (!preview) return [];
  const earlier = before && groundsOf(before);
  if (groundsOf(tournament).every((part, i) => part === earlier?.[i])) return [];
  if (preview.stage !== nextStage(tournament)) return [{ type: 'previewDiscarded' }];
  if (isDrawn(tournament.view.settings, preview.stage)) return [];

  const due = unlessRefused(() => pairing(tournament, seed));
  if (!due) return [{ type: 'previewDiscarded' }];
  const holds =
    isDeepStrictEqual(due.proposal.cutSeeds, preview.cutSeeds) &&
    !difference(listedIn(preview), listedIn(due.proposal));
  return holds ? [] : [due];
};

const finishWhenPlayed: Consequence = (tournament) =>
  runningRound(tournament.view) || nextStage(tournament)
    ? []
    : [{ type: 'tournamentFinished', early: false }];

const whilePlaying =
  (consequence: Consequence): Consequence =>
  (tournament, ...rest) =>
    isOver(tournament.view) ? [] : consequence(tournament, ...rest);

export const consequences = [forfeitsByDrop, keepPreviewTrue, finishWhenPlayed].map(whilePlaying);
