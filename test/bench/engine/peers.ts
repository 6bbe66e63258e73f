import assert from 'node:assert/strict';
import { Swiss } from 'tournament-pairings';
import { event, play } from '../../engine/support/events.ts';
import { report, rounded, verdict } from '../measuring.ts';
import { engine, mean, onFreshRecord, race } from './measure.ts';
import { organizerTournament, swissPlayers } from './peer-input.ts';

const played = (size: number, seed: number) =>
  play(event(size, { seed: `bench ${seed}` }), 4, { draws: 0.08 }, engine.pairNextRound);

function row(peer: string, goal: number, times: number[][]) {
  const ours = mean(times.map(([ms]) => ms));
  const theirs = mean(times.map(([, ms]) => ms));
  return {
    'Tablecall, ms': rounded(ours),
    peer,
    'peer, ms': rounded(theirs),
    'times faster': rounded(theirs / ours),
    goal: `${goal}: ${verdict(theirs / ours >= goal)}`,
  };
}

/** The mean over several events, as some need the matching library and some do not. */
function pairing(size: number, events: number, goal: number, options: Parameters<typeof race>[1]) {
  const records = Array.from({ length: events }, (_, seed) => played(size, seed));
  const times = records.map((record) => {
    const peer = () => {
      const players = swissPlayers(record);
      return () => Swiss(players, 5);
    };
    return race([onFreshRecord(record, engine.pairNextRound), peer], options);
  });
  return row('tournament-pairings', goal, times);
}

function standings() {
  const record = played(2048, 0);
  const tournament = organizerTournament(record);
  assert.deepEqual(
    new Map(
      tournament.getStandings().map(({ player, matchPoints }) => [player.getId(), matchPoints]),
    ),
    new Map(engine.standings(record).map(({ id, points }) => [id, points])),
    'both must be adding up the same event',
  );
  const trials = [onFreshRecord(record, engine.standings), () => () => tournament.getStandings()];
  return row('tournament-organizer', 500, [race(trials, { turns: 3, sliceMs: 300 })]);
}

export function peers() {
  report('Beside the peers. Ours includes checking the record; theirs excludes loading it.', {
    'Pair Round 5, 512 players': pairing(512, 3, 500, { turns: 2, sliceMs: 300 }),
    'Pair Round 5, 32 players': pairing(32, 20, 20, { turns: 4, sliceMs: 30 }),
    'Standings, 2,048 players, 4 Rounds': standings(),
  });
}
