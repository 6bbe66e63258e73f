import assert from 'node:assert/strict';
import { bracket, finalPlaces, listedIn, outcome, standings } from '../../engine/index.ts';
import { feedEntryOf } from '../../server/feed/items.ts';
import { isKnockout, recordOf } from '../../server/protocol/progress.ts';
import { deskOf } from '../../server/tournament/desk.ts';
import { exportOf } from '../../server/transfer/export.ts';
import { pastOf } from '../../server/transfer/history.ts';
import { readImport } from '../../server/transfer/read.ts';

const isUnique = (items) => new Set(items).size === items.length;
const playersOf = ({ seats }) => seats.toSorted().join();
const CHANGES_A_RESULT = /^(result|matchForfeited|roundTakenBack)/;

/** What holds for every state. */
export function checkState(tournament) {
  const { view } = tournament;
  const known = new Set(view.participants.map(({ id }) => id));
  assert.deepEqual([...known], Object.keys(tournament.entries), 'an entry for each Participant');
  const claims = Object.values(tournament.claims);
  assert.ok(
    claims.every(({ participant }) => known.has(participant)),
    'no claim outlives its Guest',
  );

  view.rounds.forEach((round, i) => {
    const listed = listedIn(round);
    assert.ok(isUnique(listed), 'nobody is twice in a Round');
    assert.ok(
      listed.every((id) => known.has(id)),
      'everybody in a Round is on the list',
    );
    assert.ok(isUnique(round.matches.map(({ table }) => table)), 'no table is used twice');
    if (isKnockout(view.settings, round.stage) && view.settings.tableSize === 2) {
      assert.ok(
        !round.matches.some((match) => outcome(match)?.includes('draw')),
        'no knockout is drawn',
      );
    }
    if (round.status === 'running') assert.equal(i, view.rounds.length - 1, 'only the last runs');
    else
      assert.ok(
        round.matches.every(({ wins, objection }) => wins && !objection),
        'it is settled',
      );
  });
  const latest = view.rounds.at(-1);
  if (latest?.status === 'running') assert.ok(!tournament.preview && view.status !== 'finished');
  else assert.ok(!view.clock && !tournament.repair, 'no clock or repair between Rounds');
  if (view.status === 'registration') assert.equal(latest, undefined);
  assert.equal(view.cutSeeds !== null, latest?.stage === 'cut', 'seeds go with the cut');

  // All that a screen computes must be computable.
  const record = recordOf(view);
  const rows = standings(record);
  assert.deepEqual(
    new Set(finalPlaces(record).map(({ id }) => id)),
    known,
    'a place for everybody',
  );
  bracket(record);
  deskOf(tournament, '');

  const played = rows.reduce((sum, { wins, losses, draws }) => sum + wins + losses + draws, 0);
  const decided = record.rounds.flatMap((round) =>
    listedIn({ ...round, matches: round.matches.filter(({ wins }) => wins) }),
  );
  assert.equal(played, decided.length, 'each Result counts once for each of its Seats');
}

/** No Result goes or changes unless an event says so of that very table or Round. */
export function checkResultsKept(before, after, events) {
  const explains = (round, table) => (event) =>
    CHANGES_A_RESULT.test(event.type) &&
    (event.number === round || (event.round === round && event.table === table));
  before.view.rounds.forEach(({ matches }, i) => {
    for (const match of matches) {
      if (!match.wins || events.some(explains(i + 1, match.table))) continue;
      const now = after.view.rounds[i]?.matches.find((m) => playersOf(m) === playersOf(match));
      assert.deepEqual(now, match, 'a Result is kept');
    }
  });
}

/** The feed is silent about an event unless it is told otherwise. So must the view be. */
export function checkSecretsKept(before, after, events) {
  if (feedEntryOf({ version: 0, events }).items.length > 0) return;
  const { version } = before.view;
  assert.deepEqual({ ...after.view, version }, before.view, 'the view changes only with the feed');
}

/** Whatever state is reached, its export imports, with the same players and Rounds. */
export function checkExport(tournament) {
  const fileOf = (state) => JSON.stringify(exportOf(state));
  const text = fileOf(tournament);
  const [{ file }] = readImport(Buffer.from(text));
  const copy = pastOf(file, { id: 'copy', owner: { id: '', username: '' } }).tournament;
  const [before, after] = [text, fileOf(copy)].map((json) => {
    const { status, participants, rounds, cutSeeds, takenBack } = JSON.parse(json);
    return { status, participants, rounds, cutSeeds, takenBack };
  });
  assert.deepEqual(after, before, 'the export imports as it was');
}
