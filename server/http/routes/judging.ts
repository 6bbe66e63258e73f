import { penaltiesCsv, playerFacts, playersCsv } from '../../reports/judging.ts';
import { listPenalties, penaltiesOf } from '../../tournament/penalties/listing.ts';
import { reading } from '../reading.ts';
import type { Route } from '../route.ts';

export const judgingRoutes: Route[] = [
  reading(
    {
      under: '/penalties',
      role: 'floor',
      summary: 'All penalties for Staff, and their own for a Participant; the earliest first.',
    },
    ({ tournament: { penalties }, access: { organizer, judge, participant } }) =>
      organizer || judge ? listPenalties(penalties) : penaltiesOf(penalties, participant!),
  ),

  reading(
    {
      under: '/penalties.csv',
      role: 'judge',
      summary: 'All penalties, for a spreadsheet.',
      produces: 'text/csv',
    },
    ({ tournament }, { response }) => {
      response.attachment('penalties.csv').send(penaltiesCsv(tournament));
    },
  ),

  reading(
    {
      under: '/players.csv',
      role: 'judge',
      summary: 'The list with usernames and player ids, for a spreadsheet.',
      produces: 'text/csv',
    },
    ({ tournament }, { response }) => {
      response.attachment('players.csv').send(playersCsv(tournament));
    },
  ),

  reading(
    {
      under: '/players/:participant',
      role: 'judge',
      summary: "One Participant's username, player id and notes.",
    },
    ({ tournament }, { request }) => playerFacts(tournament, String(request.params.participant)),
  ),
];
