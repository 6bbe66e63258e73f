import { listedIn, repairPairing } from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import { applyEvents } from '../apply.ts';
import { naming, requireNotOver, type Deciders } from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import { draftAhead, withLatecomers, withoutSeat } from '../phases/seats.ts';
import { allBut, playingIn, prospectsIn } from '../roster/expected.ts';
import type { Tournament } from '../state.ts';
import type { Tables } from '../stored.ts';
import { systemAt, takesLatecomers } from '../view/plan.ts';
import { fitted, requireOnePool } from './by-hand.ts';
import type { Proposal } from './events.ts';
import { requirePreview } from './guards.ts';
import {
  checkTables,
  expectedAt,
  freshPairing,
  openingNow,
  pairedRound,
  pairing,
  playedIn,
  proposing,
  recordBefore,
  requireExactly,
  requireField,
} from './pairing.ts';
import { tablesOf } from './tables.ts';

function requireEditable(tournament: Tournament): Proposal {
  const { phase, opening, matches, byes } = requirePreview(tournament);
  if (!systemAt(tournament.view, phase).allows.edits) refuse('schedule-is-fixed');
  return { phase, opening, matches, byes };
}

/**
 * Played tables, a leaver's Bye and an Organizer's own tables stay. So do as many of the other
 * tables as can.
 */
function repaired(tournament: Tournament, preview: Proposal, seed: string): Tables {
  const played = playedIn(tournament, preview);
  const { pairing: due } = prospectsIn(tournament);
  const [isDue, isByHand] = [new Set(due), new Set(tournament.preview?.byHand)];
  const edited = preview.matches.flatMap(({ seats }, i) =>
    seats.every((id) => isDue.has(id)) && seats.some((id) => isByHand.has(id)) ? i : [],
  );
  const { matches, byes } = repairPairing(
    recordBefore(tournament, openingNow(tournament, preview)),
    { matches: preview.matches, byes: preview.byes.filter((id) => !played.byes.includes(id)) },
    {
      seed,
      absent: allBut(tournament, due),
      locked: [...played.tables, ...edited],
      keepPointsClose: true,
    },
  );
  return tablesOf({ matches, byes: [...played.byes, ...byes] });
}

/**
 * Gives latecomers a Seat in a draft that has had no Round. Those who have left give theirs up only
 * while nobody has seen the Seats.
 */
function withSeatsForAll(tournament: Tournament, preview: Proposal): [TournamentEvent[], Proposal] {
  const { phase } = preview;
  const draft = draftAhead(tournament, phase, openingNow(tournament, preview));
  if (!draft) return [[], preview];
  if (preview.opening) {
    const stays = new Set([...playingIn(tournament).due, ...playedIn(tournament, preview).ids]);
    const kept = draft.pools.map((ids) => ids.filter((id) => stays.has(id)));
    const pools = withLatecomers(tournament, kept).filter(({ length }) => length > 0);
    return [[], { ...preview, opening: { ...draft, pools } }];
  }
  if (withoutSeat(tournament, draft.pools).length === 0) return [[], preview];
  const opening = { ...draft, pools: withLatecomers(tournament, draft.pools) };
  return [[{ type: 'poolsPosted', phase, opening }], preview];
}

export const previewDeciders = {
  pairRound(tournament, { again }, { seed }) {
    if (again) return [freshPairing(tournament, seed)];
    requireNotOver(tournament);
    const { preview, view } = tournament;
    if (preview) refuse('already-paired', { round: view.rounds.length + 1 });
    return [pairing(tournament, seed)];
  },

  swapInPreview(tournament, { participants }) {
    const preview = requireEditable(tournament);
    const listed = listedIn(preview);
    const stranger = participants.find((id) => !listed.includes(id));
    if (stranger) refuse('not-in-round', naming(tournament, stranger));
    if (!takesLatecomers(tournament.view, preview.phase))
      requireOnePool(tournament, preview, { matches: [{ seats: participants }], byes: [] });
    return [{ type: 'previewSwapped', participants }];
  },

  editPreview(tournament, command) {
    const preview = requireEditable(tournament);
    checkTables(tournament, command);
    const edited = { ...preview, ...tablesOf(command) };
    if (takesLatecomers(tournament.view, preview.phase))
      requireExactly(tournament, edited, expectedAt(tournament, edited));
    else edited.matches = fitted(tournament, preview, edited);
    return [proposing(tournament, 'edited', edited)];
  },

  repairPreview(tournament, _, { seed }) {
    const preview = requireEditable(tournament);
    if (!systemAt(tournament.view, preview.phase).allows.repairs) refuse('swiss-only');
    requireField(tournament, preview.phase, playedIn(tournament, preview).ids);
    const [posted, reseated] = withSeatsForAll(tournament, preview);
    const after = applyEvents(tournament, posted);
    const { byHand, keepsTables } = requirePreview(tournament);
    // A draft's first Round follows from its Seats, unless there is something to keep.
    const followsSeats =
      draftAhead(after, preview.phase, reseated.opening) && byHand.length === 0 && !keepsTables;
    const proposal = followsSeats
      ? pairedRound(after, seed, reseated.opening).proposal
      : { ...reseated, ...repaired(after, reseated, seed) };
    return [...posted, { ...proposing(tournament, 'repaired', proposal), seed }];
  },

  discardPreview(tournament) {
    requirePreview(tournament);
    return [{ type: 'previewDiscarded' }];
  },
} satisfies Partial<Deciders>;
