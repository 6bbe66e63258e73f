// Tournaments of an ordinary evening, which stop at every stage.
import { imported } from '../support/importing.ts';
import type { Person } from '../support/person.ts';

export const NAMES = ['Ada', 'Ben', 'Zoë "Z" Weiß', "Dee O'Hara", '恵理', 'Finn 🃏', 'Gus', 'Hana'];
export const LIST = '4 Spark Jolt\n56 Mountain';

export async function sendAll(event, commands) {
  for (const command of commands) await event.send(command);
}

async function staff(event, { heir, judge, helper }) {
  const { username } = helper;
  await sendAll(event, [
    { type: 'addCoOrganizer', username },
    { type: 'removeCoOrganizer', username },
    { type: 'addJudge', username },
    { type: 'removeJudge', username },
    { type: 'addJudge', username: judge.username },
    { type: 'offerHandover', username },
    { type: 'withdrawHandover' },
    { type: 'offerHandover', username: heir.username },
  ]);
  await event.as(heir).send({ type: 'answerHandover', accept: true });
}

/** Guests 1 to 8, the Accounts 9 and 10, and as 11 one who joins by phone. */
async function door(event, { player, leaver }, deck) {
  await sendAll(event, [
    { type: 'addAccounts', usernames: [player.username, leaver.username] },
    { type: 'editParticipant', participant: '2', name: 'Benedikt', group: 'Car 1' },
    { type: 'replaceLink', link: 'share' },
    { type: 'replaceGuestLink', participant: '3' },
    { type: 'registerDeck', participant: '1', list: LIST },
    { type: 'shareDeck', participant: '1', shared: true },
    { type: 'registerDeck', participant: '2', list: LIST },
    { type: 'unregisterDeck', participant: '2' },
  ]);
  await event.as(player).send({ type: 'registerDeck', deck });
  const [claimant, waiting, walkIn] = await Promise.all([1, 2, 3].map(() => event.withShareLink()));
  await claimant.send({ type: 'claimGuest', participant: '4' });
  await event.send({ type: 'answerClaim', claim: 1, approve: true });
  await waiting.send({ type: 'claimGuest', participant: '5' });
  await walkIn.send({ type: 'claimGuest', participant: '6' });
  await walkIn.send({ type: 'joinAsGuest', name: 'Ivo' });
  await sendAll(event, [
    { type: 'addGuests', names: ['Mistyped'] },
    { type: 'removeParticipant', participant: '12' },
    { type: 'setPaid', participants: [...'123456789', '10', '11'], paid: true },
  ]);
  return { claimant: claimant.person, waiting: waiting.person, walkIn: walkIn.person };
}

const TABLES = [[...'12'], [...'34'], [...'56'], [...'78'], ['9', '10']];

async function troubledRound(event) {
  await sendAll(event, [
    { type: 'fixTable', participant: '9', table: 20 },
    { type: 'pairRound' },
    { type: 'swapInPreview', participants: ['1', '2'] },
    { type: 'discardPreview' },
  ]);
  await event.startRound(TABLES, ['11']);
  await event.send({ type: 'takeBackRound' });
  await event.startRound();
  const [one, two, three, four] = await Promise.all([...'1234'].map((id) => event.asGuest(id)));
  await one.send({ type: 'reportResult', round: 1, wins: [2, 1] });
  await two.send({ type: 'reportResult', round: 1, wins: [2, 1] });
  await three.send({ type: 'reportResult', round: 1, wins: [2, 0] });
  await four.send({ type: 'disputeResult', round: 1 });
  await four.send({ type: 'callJudge', round: 1 });
  await sendAll(event, [
    { type: 'closeJudgeCall', round: 1, table: 2 },
    { type: 'clearResult', round: 1, table: 2 },
    { type: 'setResult', round: 1, table: 2, wins: [1, 1], draws: 1 },
    { type: 'holdClock' },
    { type: 'startClock' },
    { type: 'proposeRepair', round: 1 },
    { type: 'discardRepair' },
    { type: 'proposeRepair', round: 1 },
    { type: 'swapInRepair', participants: ['6', '8'] },
    { type: 'applyRepair' },
    { type: 'markNoShow', round: 1, participant: '5' },
    { type: 'reinstateParticipant', participant: '5' },
  ]);
  await event.endRound();
  await sendAll(event, [{ type: 'takeBackRound' }, { type: 'endRound' }]);
}

/** Left in Round 2, with a report, a dispute, a Judge call, a claim and a repair all open. */
async function badDay(create, people, deck) {
  const event = await create('A bad day', {
    guests: NAMES,
    visibility: 'unlisted',
    signUp: true,
    format: 'modern',
    swissRounds: 3,
    cutSize: 4,
    roundLengthMs: 3_000_000,
    fee: { amount: 500, currency: 'EUR' },
  });
  await staff(event, people);
  Object.assign(people, await door(event, people, deck));
  await troubledRound(event);
  await sendAll(event, [
    { type: 'updateSettings', settings: { description: 'Two\nlines' } },
    { type: 'sitOut', participant: '11', out: true },
    { type: 'assignOutcome', participant: '7', round: 3, outcome: 'bye' },
  ]);
  await event.startRound([[...'13'], [...'24'], [...'57'], [...'68'], ['9', '10']]);
  const [one, two, four] = await Promise.all([...'124'].map((id) => event.asGuest(id)));
  await one.send({ type: 'reportResult', round: 2, wins: [2, 0] });
  await two.send({ type: 'reportResult', round: 2, wins: [2, 0] });
  await four.send({ type: 'reportResult', round: 2, wins: [0, 2] });
  await four.send({ type: 'callJudge', round: 2 });
  await sendAll(event, [
    { type: 'extendTable', round: 2, table: 2, ms: 300_000 },
    { type: 'announce', text: 'Pizza is here' },
    { type: 'proposeRepair', round: 2 },
    { type: 'swapInRepair', participants: ['7', '8'] },
  ]);
  return event;
}

const KINDS = {
  Swiss: { swissRounds: 2, cutSize: 2, visibility: 'public', format: 'pauper' },
  Pods: { ruleset: 'topdeck', tableSize: 4, swissRounds: 1, cutSize: 4, guests: NAMES.slice(1) },
  League: { ruleset: 'pokemon', system: 'round-robin', guests: NAMES.slice(0, 3) },
  Knockout: { ruleset: 'yugioh', system: 'single-elimination' },
  Teams: { teams: true, swissRounds: 2, guests: ['Owls', 'Foxes', 'Bees', 'Elks'] },
};

/** Each kind once Finished, and once in its second Round, which for the pods is the cut. */
async function everyKind(create) {
  for (const [kind, settings] of Object.entries(KINDS)) {
    const [finished, running] = [await create(kind, settings), await create(`${kind} 2`, settings)];
    for (const event of [finished, running]) {
      if (settings.teams)
        await event.send({ type: 'editParticipant', participant: '1', members: NAMES.slice(0, 3) });
      await event.playRound(['2', '3']);
    }
    await finished.send({ type: 'dropParticipant', participant: '2' });
    await finished.send({ type: 'disqualify', participant: '2', disqualified: true });
    await finished.playToTheEnd();
    await running.startRound();
  }
}

async function oddOnes(create) {
  const paper = await create('Paper', { ruleset: 'points-scored', mode: 'afterwards' });
  const matches = [
    { seats: ['1', '2'], wins: [1, 0], scores: [85, 40] },
    { seats: ['3', '4'], wins: [0, 0], scores: [0, 0], forfeits: ['4'] },
  ];
  await sendAll(paper, [
    { type: 'enterRound', matches, byes: ['5'] },
    { type: 'finishTournament' },
  ]);
  await sendAll(await create('Called off'), [
    { type: 'cancelTournament' },
    { type: 'reopenTournament' },
    { type: 'cancelTournament' },
  ]);
  const upcoming = { visibility: 'public', startsAt: '2099-05-01T18:00:00Z', location: 'Bremen' };
  await (await create('To come', upcoming)).send({ type: 'pairRound' });
}

/** Adds those who join on the way to `people`. Gives the copy that was imported, by its name. */
export async function holdEvenings(create, people: Record<string, Person>, deck: string) {
  const bad = await badDay(create, people, deck);
  await everyKind(create);
  await oddOnes(create);
  return { Imported: await imported(people.owner, await bad.read('/export')) };
}
