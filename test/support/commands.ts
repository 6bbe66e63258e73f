// Commands as a careless room would send them: mostly plausible for the state, sometimes not.
import { cutSizes, listedIn, rulesetIds, rulesets, systems } from '../../engine/index.ts';
import { shuffle } from '../../engine/random.ts';
import { TIMER_PURPOSES } from '../../server/protocol/view.ts';
import { mayBeFollowed, systemsFor } from '../../server/tournament/view/settings.ts';
import { judgingRows } from './judging-commands.ts';

export const ACCOUNTS = ['Owner', 'Ann', 'Ben', 'Cy'].map((username) => ({
  id: `account-${username}`,
  username,
}));

// Who may send a command, written out apart from the server's own table.
const OWNER = ['Owner'];
export const ORGANIZERS = ['Co-organizer', ...OWNER];
export const OFFICIALS = ['Judge', ...ORGANIZERS];
const PLAYERS = ['Guest', 'Participant'];
export const MEMBERS = [...PLAYERS, ...ORGANIZERS];
export const FLOOR = [...PLAYERS, ...OFFICIALS];
const SIGNED_IN = ['outsider', 'Participant', ...OFFICIALS];
export const ANYBODY = ['stranger', 'outsider', 'share link', 'venue link', 'wall link', ...FLOOR];

export class Dice {
  random: () => number;

  constructor(random) {
    this.random = random;
  }

  int(min, max) {
    return min + Math.floor(this.random() * (max - min + 1));
  }

  chance(share) {
    return this.random() < share;
  }

  pick(items) {
    return items[this.int(0, items.length - 1)];
  }

  shuffled(items) {
    return shuffle([...items], this.random);
  }
}

const DIVISIONS = ['Juniors', 'Seniors', 'Masters'];

const OPEN_LISTS = ['none', 'opponents', 'cut'];

export function randomPhases(dice: Dice, tableSize: number, { least = 1, pooled = 0.4 } = {}) {
  const count = dice.int(least, least + 2);
  return Array.from({ length: count }, (_, index) => {
    const isLast = index === count - 1;
    const fitting = systemsFor(tableSize, isLast && index > 0).filter(
      (id) => isLast || mayBeFollowed(id),
    );
    const system = dice.chance(isLast ? 0.2 : 0.7) ? 'swiss' : dice.pick(fitting);
    const { allows, bracket } = systems[system];
    const pools = dice.chance(pooled) ? dice.pick(allows.pools) : undefined;
    const top = { top: dice.int(2, 9), ties: dice.chance(0.2), byAttendance: dice.chance(0.1) };
    return JSON.parse(
      JSON.stringify({
        system,
        rounds: dice.pick([undefined, 1, 1, 2]),
        entry: index > 0 ? dice.pick([undefined, top, top, { points: dice.int(0, 3) }]) : undefined,
        pools: pools === 'groups' ? { groups: dice.int(1, 3) } : pools,
        acrossPools: pools === 'draft' && !bracket && dice.chance(0.2),
        thirdPlace: allows.thirdPlace && tableSize === 2 && dice.chance(0.5),
        format: dice.pick([undefined, 'Modern']),
      }),
    );
  });
}

export function randomSettings(dice: Dice) {
  const ruleset = dice.pick(rulesetIds);
  const tableSize = dice.pick(rulesets[ruleset].tableSizes);
  const system = dice.chance(0.6) ? 'swiss' : dice.pick(systemsFor(tableSize));
  const cuts = mayBeFollowed(system) ? [0, 6, ...cutSizes(tableSize).slice(0, 4)] : [0];
  return {
    name: 'Simulated',
    ...{ ruleset, tableSize, system },
    cutSize: dice.pick(cuts),
    swissRounds: dice.pick([null, 1, 2, 3, 4]),
    phases: dice.chance(0.4) ? randomPhases(dice, tableSize) : null,
    divisions: dice.chance(0.25) ? DIVISIONS : [],
    shortNames: dice.chance(0.3),
    visibility: 'public',
    signUp: true,
    roundLengthMs: dice.pick([null, 60_000]),
    judgeCalls: true,
    ...dice.pick([{}, {}, {}, { limit: dice.int(2, 9), waitingList: true }]),
    checkIn: dice.chance(0.15),
    openLists: dice.pick(OPEN_LISTS),
    fee: dice.chance(0.25) ? { amount: 500, currency: 'EUR' } : null,
  };
}

/**
 * By type: who may send it, how often the simulator does, and a maker of its fields. `from` names
 * the Participant who would send it. The rights test reads this too, and fails if a row is missing.
 */
export function commandsFor(dice: Dice, tournament) {
  const { view, preview, repair, claims, waiting = [], deckChecks = [] } = tournament;
  const ids = view.participants.map(({ id }) => id);
  const anyone = () => (ids.length > 0 && dice.chance(0.97) ? dice.pick(ids) : '99');
  const leaver = () =>
    dice.pick(view.participants.filter(({ dropped }) => dropped))?.id ?? anyone();
  const username = () => ({ username: dice.pick(ACCOUNTS).username });
  const who = () => ({ participant: anyone() });
  const whose = () => ({ ...who(), phase: view.settings.phases ? dice.int(0, 2) : undefined });
  const division = () => ({ division: dice.pick(['Juniors', 'Masters', null]) });
  const born = () => ({ birthYear: dice.pick([1940, 1955, 1965]) });
  const tickets = () => ({ tickets: [dice.pick(waiting)?.ticket ?? 1] });
  const withDeck = () => ({
    participant: ids.find((id) => tournament.details?.[id].deck) ?? anyone(),
  });
  const checking = deckChecks.findLast((one) => one.round === view.rounds.length);
  const check = () => ({ check: checking?.id ?? 1 });
  const flag = () => dice.chance(0.7);
  const latest = Math.max(1, view.rounds.length);
  const round = dice.chance(0.85) ? latest : dice.int(1, latest + 1);
  const { matches = [], bestOf = 1 } = view.rounds[round - 1] ?? {};
  const open = matches.filter(({ wins }) => !wins);
  const { table = 1, seats = ['1', '2'] } = dice.pick(open[0] && flag() ? open : matches) ?? {};
  const seated = { round, from: dice.pick(seats) };
  const pooled = (preview && (preview.opening ?? view.openings.at(-1)))?.pools?.flat() ?? [];
  const ms = dice.int(-90_000, 90_000);

  const score = (at = seats) => {
    const winner = dice.chance(0.85) ? dice.pick(at) : undefined;
    const needed = Math.ceil(bestOf / 2);
    const games = (id) => (id === winner ? needed : dice.int(0, needed - 1));
    return { wins: at.map((id) => (dice.chance(0.03) ? dice.int(0, 3) : games(id))) };
  };
  const answering = () => dice.chance(0.1) && { seen: score() };
  const two = (tables) => ({
    participants: [0, 1].map(() => (tables && dice.pick(listedIn(tables))) || anyone()),
  });
  const byHand = () => {
    const players = dice.shuffled(preview && flag() ? listedIn(preview) : ids);
    const tables = [];
    while (players.length > 1 && dice.chance(0.95)) {
      tables.push({ seats: players.splice(0, dice.int(2, view.settings.tableSize)) });
    }
    return { matches: tables, byes: players };
  };
  const someSettings = () => {
    const fresh = { ...randomSettings(dice), firstTable: dice.int(1, 3), skippedTables: [2] };
    Object.assign(fresh, { bestOf: dice.pick([1, 3]), mode: dice.pick(['live', 'afterwards']) });
    return Object.fromEntries(dice.shuffled(Object.entries(fresh)).slice(0, dice.int(1, 2)));
  };

  return {
    updateSettings: [ORGANIZERS, 6, () => ({ settings: someSettings() })],
    replaceLink: [ORGANIZERS, 1, () => ({ link: dice.pick(['share', 'venue']) })],
    finishTournament: [ORGANIZERS, 1],
    cancelTournament: [ORGANIZERS, 0.5],
    reopenTournament: [ORGANIZERS, 8],
    deleteTournament: [OWNER, 0.1],
    addCoOrganizer: [ORGANIZERS, 2, username],
    removeCoOrganizer: [OWNER, 1, username],
    stopOrganizing: [ORGANIZERS, 6],
    offerHandover: [OWNER, 1, username],
    withdrawHandover: [OWNER, 1],
    answerHandover: [SIGNED_IN, 2, () => ({ accept: flag() })],
    addGuests: [
      ORGANIZERS,
      ids.length < 4 ? 40 : 2,
      () => ({ names: Array(dice.int(1, ids[3] ? 2 : 17)).fill('Sam Surname') }),
    ],
    addAccounts: [ORGANIZERS, 2, () => ({ usernames: [username().username] })],
    editParticipant: [
      ORGANIZERS,
      view.settings.divisions?.length ? 25 : 1,
      () => ({
        ...who(),
        ...dice.pick([
          { group: dice.pick(['North', null]) },
          { name: 'Kim Surname' },
          division(),
          born(),
        ]),
      }),
    ],
    setDivision: [
      ORGANIZERS,
      view.settings.divisions?.length ? 10 : 0.5,
      () => ({ participants: [anyone(), anyone(), anyone()], ...division() }),
    ],
    removeParticipant: [ORGANIZERS, 2, who],
    removeParticipants: [ORGANIZERS, 1, () => ({ participants: [anyone(), anyone()] })],
    dropParticipant: [ORGANIZERS, 4, who],
    disqualify: [ORGANIZERS, 1, () => ({ ...who(), disqualified: flag() })],
    reinstateParticipant: [ORGANIZERS, 6, who],
    setPaid: [
      ORGANIZERS,
      view.settings.fee ? 15 : 1,
      () => ({
        participants: [anyone(), anyone(), ...(flag() ? [] : ids.slice(1))],
        paid: dice.chance(0.9),
      }),
    ],
    sitOut: [ORGANIZERS, 2, () => ({ ...who(), out: flag() })],
    signUp: [SIGNED_IN, view.settings.waitingList ? 12 : 1],
    drop: [PLAYERS, 2, () => ({ from: anyone() })],
    joinAsGuest: [
      ANYBODY,
      view.settings.waitingList ? 12 : 1,
      () => ({ name: 'Walk-in Surname', ...(dice.chance(0.3) && born()) }),
    ],
    leaveWaitingList: [ANYBODY, waiting.length > 0 ? 4 : 0.1],
    admitWaiting: [ORGANIZERS, waiting.length > 0 ? 2 : 0.1, tickets],
    removeWaiting: [ORGANIZERS, waiting.length > 0 ? 2 : 0.1, tickets],
    checkIn: [PLAYERS, view.settings.checkIn ? 5 : 0.1, () => ({ from: anyone(), code: 'bcdfg' })],
    setCheckedIn: [
      ORGANIZERS,
      view.settings.checkIn ? 15 : 0.1,
      () => ({
        participants: [anyone(), ...(flag() ? ids.slice(1) : [])],
        checkedIn: dice.chance(0.9),
      }),
    ],
    addRegulars: [
      ORGANIZERS,
      0.5,
      () => ({ tournament: 'earlier', regulars: [{ ...who(), name: 'Reg' }] }),
    ],
    claimGuest: [ANYBODY, 1, who],
    answerClaim: [
      ORGANIZERS,
      1,
      () => ({ claim: Number(dice.pick(Object.keys(claims)) ?? 1), approve: flag() }),
    ],
    declineClaims: [ORGANIZERS, 1, () => ({ claims: [1, ...Object.keys(claims).map(Number)] })],
    replaceGuestLink: [ORGANIZERS, 1, who],
    registerDeck: [MEMBERS, 2, () => ({ ...whose(), list: '60 Island' })],
    shareDeck: [MEMBERS, 1, () => ({ ...withDeck(), shared: flag() })],
    openList: [MEMBERS, 1, () => ({ ...who(), to: dice.pick(OPEN_LISTS) })],
    pickDeckCheck: [OFFICIALS, 2, () => ({ round, table: flag() ? undefined : table })],
    startDeckCheck: [OFFICIALS, checking ? 15 : 0.1, check],
    endDeckCheck: [OFFICIALS, checking ? 15 : 0.1, check],
    cancelDeckCheck: [OFFICIALS, checking ? 5 : 0.1, check],
    unregisterDeck: [MEMBERS, 1, withDeck],
    postPools: [ORGANIZERS, pooled.length > 0 ? 25 : 0.1],
    swapInPools: [ORGANIZERS, pooled.length > 0 ? 10 : 0.1, () => two(preview)],
    resizePools: [
      ORGANIZERS,
      pooled.length > 0 ? 10 : 0.1,
      () => ({ sizes: pooled.length > 4 ? [2, pooled.length - 2] : [4] }),
    ],
    pairRound: [ORGANIZERS, 15, () => ({ again: dice.chance(0.3) })],
    swapInPreview: [ORGANIZERS, 4, () => two(preview)],
    editPreview: [ORGANIZERS, 3, byHand],
    repairPreview: [ORGANIZERS, 6],
    discardPreview: [ORGANIZERS, 1],
    startRound: [ORGANIZERS, 25, () => ({ holdClock: flag() })],
    enterRound: [
      ORGANIZERS,
      3,
      (tables = byHand()) => ({
        ...tables,
        matches: tables.matches.map((match) => ({ ...match, ...score(match.seats) })),
      }),
    ],
    endRound: [ORGANIZERS, 20, () => ({ pairNext: flag() })],
    takeBackRound: [ORGANIZERS, 6, () => ({ results: matches.length - open.length })],
    holdClock: [ORGANIZERS, 1],
    startClock: [ORGANIZERS, 1],
    startTimer: [ORGANIZERS, 2, () => ({ purpose: dice.pick(TIMER_PURPOSES), ms: 60_000 })],
    stopTimer: [ORGANIZERS, 1],
    addTime: [ORGANIZERS, 1, () => ({ ms })],
    reportResult: [PLAYERS, 30, () => ({ ...seated, ...score(), ...answering() })],
    disputeResult: [PLAYERS, 2, () => ({ ...seated, ...answering() })],
    setResult: [
      OFFICIALS,
      50,
      () => ({
        round,
        table,
        ...score(),
        forfeits: dice.chance(0.1) ? seats.filter(flag) : undefined,
      }),
    ],
    clearResult: [OFFICIALS, 2, () => ({ round, table })],
    proposeRepair: [
      ORGANIZERS,
      5,
      () => ({ round, [dice.pick(['tables', 'keep'])]: flag() ? [] : [table, table + 1] }),
    ],
    swapInRepair: [ORGANIZERS, repair ? 40 : 1, () => two(repair)],
    applyRepair: [ORGANIZERS, 8],
    discardRepair: [ORGANIZERS, 1],
    markNoShow: [ORGANIZERS, 5, () => ({ round, participant: seated.from })],
    letPlay: [
      ORGANIZERS,
      4,
      () => ({ round, participant: dice.pick([seated.from, anyone(), leaver()]) }),
    ],
    assignOutcome: [
      ORGANIZERS,
      4,
      () => ({
        ...who(),
        round: dice.int(1, latest + 1),
        outcome: dice.pick(['bye', 'loss', null]),
      }),
    ],
    fixTable: [ORGANIZERS, 2, () => ({ ...who(), table: dice.pick([1, 2, 5, null]) })],
    ...judgingRows(
      dice,
      tournament,
      { ORGANIZERS, OFFICIALS, FLOOR },
      { anyone, leaver, seated, round, table },
    ),
    featureMatch: [
      ORGANIZERS,
      1,
      () => ({ round, table: flag() ? table : null, games: dice.pick([undefined, score().wins]) }),
    ],
    addJudge: [ORGANIZERS, 1, username],
    removeJudge: [ORGANIZERS, 1, username],
    extendTable: [OFFICIALS, 1, () => ({ round, table, ms })],
    callJudge: [PLAYERS, 2, () => seated],
    closeJudgeCall: [FLOOR, 1, () => ({ round, table })],
    announce: [ORGANIZERS, 1, () => ({ text: 'Lunch' })],
  };
}

export function randomCommand(dice: Dice, tournament) {
  const rows = Object.entries(commandsFor(dice, tournament));
  let roll = dice.random() * rows.reduce((sum, [, [, weight]]) => sum + weight, 0);
  const [type, [, , fields]] = rows.find(([, [, weight]]) => (roll -= weight) < 0);
  return { type, ...fields?.() };
}
