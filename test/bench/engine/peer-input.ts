import { Manager } from 'tournament-organizer/components';
import { Swiss } from 'tournament-pairings';
import type { Seating, TournamentRecord } from '../../../engine/index.ts';
import { engine } from './measure.ts';

/** The players as tournament-pairings wants them, with their points already added up. */
export function swissPlayers(record: TournamentRecord) {
  const players = new Map(
    engine
      .standings(record)
      .map(({ id, points }) => [
        id,
        { id, score: points, receivedBye: false, avoid: [] as string[] },
      ]),
  );
  for (const { matches, byes } of record.rounds) {
    for (const id of byes) players.get(id)!.receivedBye = true;
    for (const { seats } of matches)
      seats.forEach((id, seat) => players.get(id)!.avoid.push(seats[1 - seat]));
  }
  return [...players.values()];
}

export function pairWithPeer(record: TournamentRecord): Seating {
  const all = Swiss(swissPlayers(record), record.rounds.length + 1);
  return {
    matches: all.filter((m) => m.player2).map((m) => ({ seats: [`${m.player1}`, `${m.player2}`] })),
    byes: all.filter((m) => !m.player2).map((m) => `${m.player1}`),
  };
}

/** The record, which must have no Byes, loaded into tournament-organizer. */
export function organizerTournament(record: TournamentRecord) {
  const players = new Map(
    record.participants.map(({ id }) => [
      id,
      { id, name: id, active: true, value: 0, meta: {}, matches: [] as object[] },
    ]),
  );
  const matches = record.rounds.flatMap((round, r) =>
    round.matches.map(({ seats, wins, draws: draw = 0 }, m) => {
      const id = `${r}-${m}`;
      const [player1, player2] = seats.map((player, seat) => {
        const games = { win: wins![seat], loss: wins![1 - seat], draw };
        players.get(player)!.matches.push({ id, opponent: seats[1 - seat], bye: false, ...games });
        return { id: player, ...games };
      });
      return {
        id,
        round: r + 1,
        match: m + 1,
        active: false,
        bye: false,
        player1,
        player2,
        path: {},
        meta: {},
      };
    }),
  );
  const tiebreaks = [
    'opponent match win percentage',
    'game win percentage',
    'opponent game win percentage',
  ];
  return new Manager().loadTournament({
    id: 'bench',
    name: 'bench',
    status: 'stage-one',
    round: record.rounds.length,
    sorting: 'none',
    seating: false,
    scoring: { bestOf: 3, win: 3, draw: 1, loss: 0, bye: 3, tiebreaks },
    stageOne: { format: 'swiss', rounds: record.rounds.length },
    stageTwo: {},
    meta: {},
    players: [...players.values()],
    matches,
  });
}
