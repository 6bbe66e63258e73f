import assert from 'node:assert/strict';
import { brackets, finalPlaces, listedIn, outcome, standings } from '../../engine/index.ts';
import { checksInPlay } from '../../server/tournament/deck-checks/checked.ts';
import { feedEntryOf } from '../../server/tournament/feed.ts';
import { isElimination, phaseAt } from '../../server/tournament/view/plan.ts';
import { droppedIds, isOver } from '../../server/tournament/view/progress.ts';
import { recordOf } from '../../server/tournament/view/record.ts';
import { whoPlays } from '../../server/tournament/view/who-plays.ts';
import { deskOf } from '../../server/tournament/desk.ts';
import { exportOf } from '../../server/transfer/export.ts';
import { pastOf } from '../../server/transfer/history.ts';
import { readImport, readLargeImport } from '../../server/transfer/read.ts';

const isUnique = (items) => new Set(items).size === items.length;

/** What holds for every state. */
export function checkState(tournament) {
  const { view } = tournament;
  const known = new Set(view.participants.map(({ id }) => id));
  assert.deepEqual([...known], Object.keys(tournament.details), 'an entry for each Participant');
  const claims = Object.values(tournament.claims);
  assert.ok(
    claims.every(({ participant }) => known.has(participant)),
    'no claim outlives its Guest',
  );

  if (view.settings.shortNames)
    assert.doesNotMatch(JSON.stringify(view), /Surname/, 'the view holds no full name');
  assert.ok(
    view.participants.every(
      ({ division }) => !division || view.settings.divisions.includes(division),
    ),
    'everybody is in a Division of the settings, or in none',
  );

  view.rounds.forEach((round, i) => {
    const listed = listedIn(round);
    assert.ok(isUnique(listed), 'nobody is twice in a Round');
    assert.ok(
      listed.every((id) => known.has(id)),
      'everybody in a Round is on the list',
    );
    assert.ok(isUnique(round.matches.map(({ table }) => table)), 'no table is used twice');
    if (isElimination(view, round.phase) && view.settings.tableSize === 2) {
      assert.ok(
        !round.matches.some((match) => outcome(match)?.includes('draw')),
        'no knockout is drawn',
      );
    }
    if (phaseAt(view, round.phase).system === 'double-elimination')
      assert.ok(
        round.matches.every(({ slot }) => slot !== undefined),
        'each Match is in the bracket',
      );
    if (round.status === 'running') assert.equal(i, view.rounds.length - 1, 'only the last runs');
    else
      assert.ok(
        round.matches.every(({ wins, objection }) => wins && !objection),
        'it is settled',
      );
  });
  const latest = view.rounds.at(-1);
  if (latest?.status === 'running') assert.ok(!tournament.preview && view.status !== 'finished');
  else assert.ok(!deskOf(tournament, '').repair, 'no repair between Rounds');
  if (view.clock) {
    assert.equal(!view.clock.purpose, latest?.status === 'running', 'a timer runs between Rounds');
    assert.ok(!isOver(view), 'no clock runs after the end');
  }
  if (view.status === 'registration') assert.equal(latest, undefined);
  const isPosted = view.openings.at(-1)?.after === view.rounds.length;
  assert.equal(
    view.openings.length,
    (latest?.phase ?? -1) + (isPosted ? 2 : 1),
    'Phases open in turn',
  );
  assert.ok(
    isUnique(view.rounds.flatMap(({ matches }) => matches.map(({ id }) => id))),
    'ids differ',
  );
  const seen = new Set(view.rounds.flatMap((round) => listedIn(round)));
  const absent = view.participants.filter(({ id }) => latest && !seen.has(id)).map(({ id }) => id);
  assert.deepEqual(
    view.participants.filter((one) => one.absent).map(({ id }) => id),
    absent,
    'absent are those who have been in no Round',
  );

  const hasLeft = (id) => droppedIds(view).has(id) && !view.returning.includes(id);
  if (!latest)
    assert.deepEqual(whoPlays(view).due.filter(hasLeft), [], 'Round 1 is without those who left');

  // All that a screen computes must be computable.
  const record = recordOf(view);
  const rows = standings(record);
  assert.deepEqual(
    new Set(finalPlaces(record).map(({ id }) => id)),
    latest ? seen : new Set([...known].filter((id) => !hasLeft(id))),
    'a place for all who have played, and for nobody else',
  );
  brackets(record);
  deskOf(tournament, '');
  const open = checksInPlay(tournament).filter(([{ givenMs }]) => givenMs === undefined);
  assert.ok(isUnique(open.map(([, { id }]) => id)), 'a table has one deck check at a time');

  const played = rows.reduce((sum, { wins, losses, draws }) => sum + wins + losses + draws, 0);
  const decided = record.rounds.flatMap((round) =>
    listedIn({ ...round, matches: round.matches.filter(({ wins }) => wins) }),
  );
  assert.equal(played, decided.length, 'each Result counts once for each of its Seats');
}

/** The feed is silent about an event unless it is told otherwise. So must the view be. */
export function checkSecretsKept(before, after, events) {
  if (feedEntryOf({ version: 0, events }).items.length > 0) return;
  // A Match Loss decides a Match that is set aside, and so who returns to its Phase.
  const { returning } = (events.some(({ type }) => /^penalty/.test(type)) ? before : after).view;
  const { version } = before.view;
  assert.deepEqual(
    { ...after.view, version, returning },
    before.view,
    'the view changes only with the feed',
  );
}

/** Whatever state is reached, its export imports, with the same players and Rounds. */
export function checkExport(tournament) {
  const fileOf = (state) => JSON.stringify(exportOf(state));
  const text = fileOf(tournament);
  const bytes = Buffer.from(text);
  const [{ file }] = readImport(bytes);
  if (tournament.view.version % 10 === 0)
    assert.deepEqual(readLargeImport(bytes, [bytes])[0].file, file, 'a large file reads the same');
  const copy = pastOf(file, { id: 'copy', owner: { id: '', username: '' } }).tournament;
  const [before, after] = [text, fileOf(copy)].map((json) => {
    const { status, participants, rounds, cutSeeds, openings, takenBack, clock } = JSON.parse(json);
    const { penalties, notes } = JSON.parse(json);
    return { status, participants, rounds, cutSeeds, openings, takenBack, clock, penalties, notes };
  });
  assert.deepEqual(after, before, 'the export imports as it was');
}
