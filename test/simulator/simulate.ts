import assert from 'node:assert/strict';
import { checkQueue } from './queue.ts';
import { randomFrom } from '../../engine/random.ts';
import { commandSchema } from '../../server/tournament/commands.ts';
import { nameKey } from '../../server/tournament/view/names.ts';
import { atVersion, replayEvents } from '../../server/tournament/apply.ts';
import { decide } from '../../server/tournament/decide.ts';
import { settingsFor } from '../../server/tournament/view/settings.ts';
import { newTournament } from '../../server/tournament/state.ts';
import { ACCOUNTS, Dice, randomCommand, randomSettings } from '../support/commands.ts';
import { stored } from '../support/stored.ts';
import { checkExport, checkSecretsKept, checkState } from './invariants.ts';
import { checkNothingLost, checkRedo } from './losses.ts';
import { checkOneCut } from './one-cut.ts';
import { checkLossesServed, checkPenaltiesKept } from './penalties.ts';
import { screenWatching } from './screens.ts';
import { checkUndo } from './undo.ts';
import { playToTheEnd } from './way-out.ts';

export const COMMANDS_PER_TOURNAMENT = 250;

/** The way out sets every open Result itself, and asks nothing of Staff, decks or the clock. */
const LEAVES_THE_WAY =
  /^(resultReported|resultConfirmed|resultDisputed|deck|judge|coOrg|handover|claim|guest|clock|announced|link|tableExtended|tableMarked|note|meeting|playerId|realName|repair)/;

const accounts = new Map(ACCOUNTS.map((account) => [nameKey(account.username), account]));
const signedIn = (account, locked = false) => ({ account: { ...account, locked }, grants: [] });

function actorFor(dice: Dice, { owner, details, handoverTo, coOrganizers }, from, type) {
  // Chance alone would seldom pick the one Account that can send these.
  const meant = { answerHandover: handoverTo, stopOrganizing: coOrganizers[0] }[type];
  if (meant && dice.chance(0.5)) return signedIn(meant);
  if (dice.chance(0.1)) return signedIn(dice.pick(ACCOUNTS), dice.chance(0.2));
  if (dice.chance(0.03)) return { account: null, grants: [] };
  const entry = details[from ?? (dice.chance(0.03) ? '1' : '')];
  if (!entry) return signedIn(owner);
  if (entry.accountId) return signedIn(ACCOUNTS.find(({ id }) => id === entry.accountId));
  return { account: null, grants: [{ kind: 'guest', participant: from ?? '1', link: entry.link }] };
}

/**
 * One Tournament's life. Counts by type the commands that were accepted. Throws with the seed.
 * Playing to the end and exporting take most of the time, so a long run does them less often.
 */
export function simulate(
  seed: number,
  accepted: Map<string, number>,
  slowChecksEvery = 1,
  { settingsOf = randomSettings, commandOf = randomCommand } = {},
) {
  const dice = new Dice(randomFrom('simulator', String(seed)));
  const settings = settingsFor(settingsOf(dice));
  let live = newTournament({ id: 'simulated', seed: `${seed}`, owner: ACCOUNTS[0], settings });
  let replayed = stored(live);
  const showOnScreen = screenWatching(live);
  const history = [];

  const decided = (tournament, command, actor) =>
    decide(tournament, command, {
      actor,
      network: 'hall',
      checkInCode: 'bcdfg',
      accounts,
      decks: new Map(),
      now: history.length * 1_000,
      seed: `${seed} ${tournament.view.version}`,
    });
  const asOwner = (tournament, command) => {
    const decision = decided(tournament, command, signedIn(tournament.owner));
    return decision.refusal?.code ?? decision.tournament;
  };

  function step() {
    const { from, ...raw } = commandOf(dice, live);
    const { data: command } = commandSchema.safeParse(raw);
    if (!command) return;
    history.push(raw);
    const decision = decided(live, command, actorFor(dice, live, from, command.type));
    const { refusal, events, tournament } = decision;
    if (refusal) return void history.pop();
    accepted.set(command.type, (accepted.get(command.type) ?? 0) + 1);
    // It would be the end of this run; the state before it goes on instead.
    if (tournament.deleted) return void history.pop();

    const snapshot = stored(tournament);
    replayed = atVersion(replayEvents(replayed, stored(events)), tournament.view.version);
    assert.deepEqual(stored(replayed), snapshot, 'snapshot plus replay is the live state');
    if (dice.chance(0.1)) replayed = stored(snapshot);
    showOnScreen(tournament);
    checkState(tournament);
    checkQueue(live, tournament, events);
    checkLossesServed(tournament);
    checkPenaltiesKept(live, tournament);
    const hasTime = tournament.view.version % slowChecksEvery === 0;
    if (hasTime) checkExport(tournament);
    checkOneCut(tournament, asOwner);
    checkUndo(live, command, decision, asOwner);
    checkNothingLost(live, command, decision);
    if (dice.chance(0.1)) checkRedo(tournament, dice, asOwner);
    checkSecretsKept(live, tournament, events);
    if (hasTime && events.some(({ type }) => !LEAVES_THE_WAY.test(type)))
      playToTheEnd(tournament, asOwner);
    live = tournament;
  }

  try {
    for (let i = 0; i < COMMANDS_PER_TOURNAMENT; i++) step();
  } catch (cause) {
    const { ruleset, tableSize, system, phases } = live.view.settings;
    const latest = history.slice(-6).map((command) => JSON.stringify(command));
    cause.message = `Seed ${seed} (${ruleset}, ${tableSize}, ${JSON.stringify(phases ?? system)}) failed after\n${latest.join('\n')}\n${cause.message}`;
    throw cause;
  }
}
