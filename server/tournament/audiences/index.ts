import type { Views } from '../../protocol/answers.ts';
import type { Access } from '../access.ts';
import type { Tournament } from '../state.ts';
import { readsAllLists } from '../view/lists.ts';
import { overviewOf } from './overview.ts';
import { ownViewOf } from './own.ts';
import { playerViewOf } from './player.ts';
import { playingJudgeViewOf, staffViewOf } from './staff.ts';

export function viewsFor(tournament: Tournament, access: Access): Views {
  const { participant, organizer, judge } = access;
  const staffView = readsAllLists(access) ? staffViewOf : playingJudgeViewOf;
  return {
    overview: overviewOf(tournament.view),
    player: participant === null ? null : playerViewOf(tournament.view, participant),
    own: participant === null ? null : ownViewOf(tournament, participant),
    staff: organizer || judge ? staffView(tournament) : null,
  };
}
