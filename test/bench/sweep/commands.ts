// Every command, in the order of an event. What is repeated leaves the Tournament as it found it.
import { TestEvent } from '../../support/event.ts';
import { Person } from '../../support/person.ts';
import { inBatches } from '../measuring.ts';
import type { Trial } from './trial.ts';

export const LIST = Array.from({ length: 30 }, (_, i) => `2 Card Number ${i}`).join('\n');
const DECK_EVERY = 10;

/** One place is left free, for those who come and go. */
export async function register(trial: Trial, owner: Person) {
  const { shape, server, other } = trial;
  const settings = { visibility: 'public', signUp: true, judgeCalls: true, roundLengthMs: 3e6 };
  trial.event = await TestEvent.create(server, {
    owner,
    ...settings,
    listsRequired: true,
    openLists: 'opponents',
    ...shape.settings,
  });
  const names = Array.from({ length: shape.size - 1 }, (_, i) => `Firstname Lastname${i}`);
  const { participants } = await trial.field({ type: 'addGuests', names }, { note: 'everybody' });
  await inBatches(
    participants.filter((_, i) => i % DECK_EVERY === 0),
    100,
    (participant) => trial.event.send({ type: 'registerDeck', participant, list: LIST }),
  );

  const remove = ({ participants: [participant] }) =>
    trial.one({ type: 'removeParticipant', participant });
  await trial.repeat(async () => {
    const as = trial.event.as(other);
    await trial.one({ type: 'signUp' }, { as });
    await trial.one({ type: 'drop' }, { as });
    const stranger = trial.event.as(new Person(server));
    await remove(await trial.one({ type: 'joinAsGuest', name: 'Late' }, { as: stranger }));
    await remove(await trial.one({ type: 'addAccounts', usernames: [other.username] }));
    const added = await trial.event.send({ type: 'addGuests', names: ['Late'] });
    await trial.one({ type: 'removeParticipants', participants: added.participants });
    await trial.one({ type: 'updateSettings', settings: { fee: { amount: 5, currency: 'EUR' } } });
    await trial.one({ type: 'setPaid', participants: ['2'], paid: true });
    await trial.one({ type: 'updateSettings', settings: { fee: null } });
    await atTheDoor(trial, remove);
    const divided = { divisions: ['Juniors', 'Seniors', 'Masters'], shortNames: true };
    await trial.field({ type: 'updateSettings', settings: divided }, { note: 'short names' });
    await trial.field({ type: 'setDivision', participants, division: 'Masters' });
    await trial.one(
      { type: 'editParticipant', participant: '2', birthYear: 2015 },
      { note: 'a year of birth' },
    );
    await trial.event.send({ type: 'setDivision', participants, division: null });
    await trial.event.send({
      type: 'updateSettings',
      settings: { divisions: [], shortNames: false },
    });
  });
}

async function atTheDoor(trial: Trial, remove) {
  const { event, shape, server } = trial;
  const change = (settings) => event.send({ type: 'updateSettings', settings });
  const regulars = [{ participant: '1', name: 'Regular' }];
  await remove(await trial.one({ type: 'addRegulars', tournament: event.id, regulars }));

  await change({ limit: shape.size - 1, waitingList: true, checkIn: true });
  const waiters = [1, 2, 3].map(() => event.as(new Person(server)));
  for (const as of waiters)
    await trial.one({ type: 'joinAsGuest', name: 'Late' }, { as, note: 'to wait' });
  const [first, second] = (await event.read('/desk')).waiting;
  await trial.one({ type: 'leaveWaitingList' }, { as: waiters[2] });
  await trial.one({ type: 'removeWaiting', tickets: [second.ticket] });
  await trial.one({ type: 'admitWaiting', tickets: [first.ticket] });
  const { checkInCode: code } = await event.read('/way-in');
  await trial.one({ type: 'checkIn', code }, { as: waiters[0] });
  await trial.one({ type: 'setCheckedIn', participants: ['2'], checkedIn: true });
  await waiters[0].send({ type: 'drop' });
  await change({ limit: null, waitingList: false, checkIn: false });
}

/** The winner varies, so that the standings spread as they do in a real event. */
const winsOf = (seats: string[], turn: number) => {
  const winner = (Number(seats[0]) * 7 + turn) % seats.length;
  return seats.map((_, seat) => (seat !== winner ? 0 : seats.length === 2 ? 2 : 1));
};

export async function playEarlierRounds(trial: Trial) {
  const { event, shape } = trial;
  for (let round = 1; round <= shape.played; round++) {
    await event.send({ type: 'pairRound' });
    const { matches, byes } = await event.preview();
    const played = matches.map(({ seats }) => ({ seats, wins: winsOf(seats, round) }));
    await trial.field({ type: 'enterRound', matches: played, byes });
  }
}

export async function betweenRounds(trial: Trial) {
  const { event, shape } = trial;
  const round = shape.played + 1;
  await trial.repeat(async () => {
    await trial.one({ type: 'finishTournament' });
    await trial.one({ type: 'reopenTournament' });
    await trial.one({ type: 'cancelTournament' });
    await trial.one({ type: 'reopenTournament' });
    await trial.one({ type: 'startTimer', purpose: 'break', ms: 60_000 });
    await trial.one({ type: 'stopTimer' });
    await trial.field({ type: 'pairRound' });
    if (shape.drafted) await seatDraft(trial);
    await trial.one({ type: 'announce', text: 'Soon' }, { note: 'with a preview' });
    if (shape.drawn) await editPreview(trial, round);
    await trial.field({ type: 'startRound' });
    await trial.field({ type: 'takeBackRound' });
    await trial.one({ type: 'discardPreview' });
  });
  await event.send({ type: 'pairRound' });
}

async function seatDraft(trial: Trial) {
  const { event } = trial;
  const { pools } = (await event.preview()).opening;
  await trial.field({ type: 'resizePools', sizes: pools.map(({ length }) => length).reverse() });
  await trial.field({ type: 'postPools' });
  await trial.field({ type: 'swapInPools', participants: [pools[0][0], pools.at(-1)[0]] });
  const { person } = await event.asGuest(pools.at(-1)[0]);
  const page = (who: Person, path: string) => () => who.request('GET', `/t/${event.id}${path}`);
  await trial.time('/t/[id], drafting', 'one', page(person, ''));
  for (const path of ['/screen', '/desk', '/print'])
    await trial.time(`/t/[id]${path}, drafting`, 'field', page(event.person, path));
  await trial.field({ type: 'takeBackRound' }, { note: 'posted pods' });
}

async function editPreview(trial: Trial, round: number) {
  const { matches, byes } = await trial.event.preview();
  const [participant, last] = [matches[0].seats[0], matches.at(-1).seats[0]];
  await trial.one({ type: 'swapInPreview', participants: [participant, last] });
  await trial.field({
    type: 'editPreview',
    matches: matches.map(({ seats }) => ({ seats })),
    byes,
  });
  await trial.one({ type: 'sitOut', participant, out: true });
  await trial.field({ type: 'repairPreview' });
  await trial.one({ type: 'sitOut', participant, out: false });
  await trial.one({ type: 'assignOutcome', participant, round, outcome: 'bye' });
  await trial.one({ type: 'assignOutcome', participant, round, outcome: null });
  await trial.field({ type: 'repairPreview' });
}

async function atOneTable(trial: Trial, { table, seats }, round: number) {
  const [first, second] = await Promise.all(seats.map((id) => trial.event.asGuest(id)));
  const [at, wins] = [{ round, table }, winsOf(seats, 0)];
  await trial.repeat(async () => {
    await trial.one({ type: 'reportResult', round, wins }, { as: first });
    await trial.one({ type: 'disputeResult', round }, { as: second });
    await trial.one({ type: 'setResult', ...at, wins });
    await trial.one({ type: 'clearResult', ...at });
    await trial.one({ type: 'extendTable', ...at, ms: 1_000 });
    await trial.one({ type: 'callJudge', round }, { as: first });
    await trial.one({ type: 'closeJudgeCall', ...at });
    const { version: check } = await trial.field({ type: 'pickDeckCheck', round });
    for (const type of ['startDeckCheck', 'endDeckCheck', 'cancelDeckCheck'])
      await trial.one({ type, check });
    await trial.one({ type: 'featureMatch', ...at });
    await trial.one({ type: 'featureMatch', round, table: null });
    await trial.one({ type: 'holdClock' });
    await trial.one({ type: 'startClock' });
    await trial.one({ type: 'addTime', ms: 1_000 });
    await trial.one({ type: 'announce', text: 'Lunch' });
  });
}

async function forOneParticipant(trial: Trial, participant: string) {
  const { event, server, shape } = trial;
  await trial.repeat(async (turn) => {
    await trial.one({ type: 'editParticipant', participant, name: `Renamed ${turn}` });
    await trial.one({ type: 'dropParticipant', participant });
    await trial.one({ type: 'disqualify', participant, disqualified: false });
    await trial.one({ type: 'reinstateParticipant', participant });
    await trial.one({ type: 'fixTable', participant, table: 3 });
    await trial.one({ type: 'fixTable', participant, table: null });
    await trial.one({ type: 'registerDeck', participant, list: LIST });
    await trial.one({ type: 'shareDeck', participant, shared: true });
    await trial.one({ type: 'openList', participant, to: turn % 2 ? 'none' : 'opponents' });
    await trial.one({ type: 'unregisterDeck', participant });
    await trial.one({ type: 'claimGuest', participant }, { as: event.as(new Person(server)) });
    const [{ id: claim }] = (await event.read('/desk')).claims;
    await trial.one({ type: 'answerClaim', claim, approve: true });
    await event.as(new Person(server)).send({ type: 'claimGuest', participant });
    await trial.one({ type: 'declineClaims', claims: [claim + 1] });
    await trial.one({ type: 'replaceGuestLink', participant });
    if (!shape.drawn) return;
    const { participants } = await trial.one({ type: 'addGuests', names: ['Late'] });
    await trial.one({ type: 'removeParticipant', participant: participants[0] }, { note: 'late' });
  });
}

async function forOfficials(trial: Trial) {
  const { username } = trial.other;
  const as = trial.event.as(trial.other);
  await trial.repeat(async () => {
    await trial.one({ type: 'addJudge', username });
    await trial.one({ type: 'removeJudge', username });
    await trial.one({ type: 'addCoOrganizer', username });
    await trial.one({ type: 'removeCoOrganizer', username });
    await trial.one({ type: 'addCoOrganizer', username });
    await trial.one({ type: 'stopOrganizing' }, { as });
    await trial.one({ type: 'offerHandover', username });
    await trial.one({ type: 'withdrawHandover' });
    await trial.one({ type: 'offerHandover', username });
    await trial.one({ type: 'answerHandover', accept: false }, { as });
    await trial.one({ type: 'replaceLink', link: 'venue' });
  });
}

/** A repair looks for the best place among all tables. */
async function repair(trial: Trial, matches, round: number) {
  const [first, second] = matches;
  const propose = { type: 'proposeRepair', round, tables: [first.table, second.table] };
  await trial.repeat(async () => {
    await trial.field(propose);
    await trial.one({ type: 'discardRepair' });
    await trial.field(propose);
    await trial.field({ type: 'swapInRepair', participants: [first.seats[0], second.seats[0]] });
    await trial.field({ type: 'applyRepair' });
  });
}

export async function duringRound(trial: Trial) {
  await trial.event.send({ type: 'startRound' });
  const { matches, number } = await trial.event.round();
  // The last table, as a search from the front takes longest to find it.
  await atOneTable(trial, matches.at(-1), number);
  await forOneParticipant(trial, matches.at(-1).seats[0]);
  await forOfficials(trial);
  if (trial.shape.drawn) await repair(trial, matches, number);
  for (const { seats } of (await trial.event.round()).matches.slice(0, 3)) {
    const late = { round: number, participant: seats[0] };
    await trial.one({ type: 'markNoShow', ...late });
    if (trial.shape.drawn) await trial.field({ type: 'letPlay', ...late });
  }
}

/** Leaves the Round running, with every Result in. */
export async function endOfRound(trial: Trial) {
  const { event } = trial;
  const { matches, number: round } = await event.round();
  await trial.time('setResult, all tables, 100 at once', 'field', () =>
    inBatches(
      matches.filter(({ wins }) => !wins),
      100,
      ({ table, seats }) => event.send({ type: 'setResult', round, table, wins: winsOf(seats, 0) }),
    ),
  );
  await trial.repeat(async () => {
    await trial.field({ type: 'endRound' });
    await trial.field({ type: 'takeBackRound' }, { note: 'an ended one' });
  });
}
