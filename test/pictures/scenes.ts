// Each scene sets an event up and returns the pages of one picture, from left to right.
import type { Page } from 'playwright-core';
import { TestEvent } from '../support/event.ts';
import { Person } from '../support/person.ts';
import { openTab, tap, type Studio } from './studio.ts';

const MINUTE = 60_000;

const NAMES = `Ada Novak, Ben Okafor, Chloé Martin, Dario Conti, Elif Demir, Farid Haddad,
  Greta Weiss, Hana Sato, Idris Bello, Jonas Berg, Keiko Mori, Luis Ortega, Mara Lind, Noor Aziz,
  Oskar Holm, Priya Nair, Quinn Reid, Rosa Vidal, Sven Dahl, Tariq Amin`.split(/,\s+/);

const ADA = '1';
const SCORES = [
  [2, 0],
  [1, 2],
  [2, 1],
  [0, 2],
];

const ids = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => `${from + i}`);

const create = ({ server, store }: Studio, players: number, settings = {}) =>
  TestEvent.create(server, {
    owner: store,
    guests: NAMES.slice(0, players),
    name: 'Friday Night Modern',
    visibility: 'unlisted',
    signUp: true,
    roundLengthMs: 50 * MINUTE,
    ...settings,
  });

/** The commands go one after another, so that each pairing gets the same seed in every run. */
async function setResults(event: TestEvent, isOver: (match) => boolean = () => true) {
  const { matches, number: round } = await event.round();
  for (const { table } of matches.filter(isOver))
    await event.send({ type: 'setResult', round, table, wins: SCORES[table % SCORES.length] });
}

async function play(event: TestEvent, rounds: number) {
  for (let round = 1; round <= rounds; round++) {
    await event.startRound();
    await setResults(event);
    await event.send({ type: 'endRound' });
  }
  return event;
}

/** A Friday night, half an hour into its second Round. */
async function friday(studio: Studio, players = 14, settings = {}) {
  const event = await play(await create(studio, players, settings), 1);
  await event.startRound();
  await event.send({ type: 'addTime', ms: -31 * MINUTE });
  return event;
}

export const SCENES: Record<string, (studio: Studio) => Promise<Page[]>> = {
  async screens(studio) {
    const event = await friday(studio);
    const others = (await event.round()).matches.filter(({ seats }) => !seats.includes(ADA));
    await setResults(event, ({ table }) => table === others[0].table || table === others[3].table);
    for (const [seat, guest] of others[1].seats.entries()) {
      const player = await event.asGuest(guest);
      await player.send({ type: 'reportResult', round: 2, wins: SCORES[seat] });
    }
    const [desk, phone] = [await studio.desk(event), await studio.phone(event, ADA)];
    // The venue screen opens last, because it soon turns from the pairings to the standings.
    const { venuePath } = await event.read('/desk');
    return [await studio.open('screen', event.person, venuePath), desk, phone];
  },

  'new-tournament': async ({ open, store }) => [await open('desk', store, '/new')],

  async pairings(studio) {
    const event = await play(await create(studio, 9), 1);
    await event.send({ type: 'pairRound' });
    return [await studio.desk(event)];
  },

  async phone(studio) {
    const event = await friday(studio);
    const pages = [await studio.phone(event, ADA), await studio.phone(event, ADA)];
    await tap(pages[1], 'report_result');
    return pages;
  },

  async 'wrong-result'(studio) {
    const desk = await studio.desk(await friday(studio));
    await desk.getByRole('tabpanel').getByRole('combobox').first().selectOption({ index: 0 });
    return [desk];
  },

  async draft(studio) {
    const phases = [{ system: 'swiss', pools: 'draft' }];
    const event = await create(studio, 16, { name: 'Friday Draft', format: 'Draft', phases });
    await event.send({ type: 'pairRound' });
    await event.send({ type: 'postPools' });
    return [await studio.desk(event), await studio.phone(event, ADA)];
  },

  async 'top-cut'(studio) {
    const settings = { name: 'Store Championship', swissRounds: 4, cutSize: 8 };
    const event = await play(await create(studio, 16, settings), 5);
    await event.startRound();
    const desk = await studio.desk(event);
    await openTab(desk, 'bracket');
    return [desk];
  },

  async divisions(studio) {
    const divisions = ['Juniors', 'Seniors', 'Masters'];
    const phases = [
      { system: 'swiss', pools: 'flights' },
      { system: 'single-elimination', entry: { top: 8, byAttendance: true } },
    ];
    const settings = { name: 'League Cup', ruleset: 'pokemon', shortNames: true };
    const event = await create(studio, 20, { ...settings, divisions, phases });
    for (const [i, participants] of [ids(1, 3), ids(4, 8), ids(9, 20)].entries())
      await event.send({ type: 'setDivision', participants, division: divisions[i] });
    return [await studio.desk(event)];
  },

  async door(studio) {
    const fee = { amount: 800, currency: 'EUR' };
    const event = await create(studio, 12, { limit: 12, waitingList: true, checkIn: true, fee });
    await event.send({ type: 'setPaid', participants: ids(1, 11), paid: true });
    await event.send({ type: 'setCheckedIn', participants: ids(2, 12), checkedIn: true });
    const latecomer = await event.withShareLink(new Person(studio.server));
    await latecomer.send({ type: 'joinAsGuest', name: NAMES[12] });
    const desk = await studio.desk(event);
    await openTab(desk, 'door_title');
    return [desk];
  },

  async judging(studio) {
    const event = await friday(studio, 10, { name: 'Modern RCQ' });
    const [judge, colleague] = [await studio.account('Uma'), await studio.account('Vera')];
    for (const { username } of [judge, colleague]) await event.send({ type: 'addJudge', username });
    await setResults(event, ({ table }) => table === 5);
    await event.send({ type: 'extendTable', round: 2, table: 2, ms: 7 * MINUTE });
    await event.as(colleague).send({ type: 'markTable', round: 2, table: 2, state: 'watching' });
    await event.as(judge).send({ type: 'markTable', round: 2, table: 4, state: 'playing' });

    const board = await studio.open('phone', judge, `/t/${event.id}/judge`);
    await openTab(board, 'board_title');
    const form = await studio.open('phone', judge, `/t/${event.id}/judge`);
    await tap(form, 'desk_result_table', { table: 1 });
    await tap(form, 'penalty_for', { name: '' });
    await tap(form, 'infraction_decklist');
    return [board, form];
  },

  async decklists(studio) {
    const event = await create(studio, 6, { format: 'Modern', listsRequired: true });
    const lists = { 1: '60 Island', 2: '58 Forest', 4: '60 Swamp', 5: '60 Plains' };
    for (const [participant, list] of Object.entries(lists))
      await event.send({ type: 'registerDeck', participant, list });
    return [await studio.open('desk', event.person, `/t/${event.id}/decks?show=all`)];
  },

  async wall(studio) {
    const owner = await studio.account('Club');
    const modern = await friday(studio, 10, { owner });
    const pods = { ruleset: 'addendum', tableSize: 4, roundLengthMs: 90 * MINUTE };
    const guests = NAMES.slice(12);
    const commander = await create(studio, 0, { owner, guests, name: 'Commander', ...pods });
    for (const { id } of [modern, commander])
      await owner.ok('PUT', `/api/me/wall/tournaments/${id}`);
    await commander.startRound();
    const clock = '/api/me/wall/clocks/league';
    await owner.ok('PUT', clock, { name: 'Pokémon League', lengthMs: 30 * MINUTE, tables: null });
    const { path } = await owner.ok('PATCH', clock, { run: true });
    return [await studio.open('screen', owner, path)];
  },
};
