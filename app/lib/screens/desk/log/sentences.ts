// This file puts each logged event into plain words. Whoever did it stands beside the sentence, not
// in it.
import type { ParticipantId, Result } from '$engine';
import { minutesOf } from '$lib/screens/judge/extra-time.ts';
import { timerLabels } from '$lib/live/text/timers.ts';
import { m } from '$lib/paraglide/messages.js';
import { formatList, formatTimeLeft } from '$lib/shared/text/format.ts';
import { resultText } from '$lib/shared/text/results.ts';
import type {
  LoggedEvent,
  LoggedFacts,
  LoggedNames,
  LoggedParticipants,
} from '$tournament/logged.ts';
import { timeLeftMs } from '$view/progress.ts';
import type { Settings } from '$protocol/settings.ts';
import { rowText } from '../rounds/rows.ts';
import type { RoundName } from '../wording.ts';
import { judgingSentences } from './judging-sentences.ts';
import { listSentences } from './list-sentences.ts';
import { settingNames } from './setting-names.ts';

interface Context {
  nameOf: (id: ParticipantId) => string;
  bestOfAt: (round: number) => number;
  roundName: (round: number) => RoundName;
  /** `at` is when the event happened. */
  at: number;
}

type Sentences = {
  [Type in keyof LoggedFacts]: (event: LoggedFacts[Type], context: Context) => string;
};

const TABLES_SHOWN = 6;

/** Makes the sentence for an event about one Participant, adding their name to its facts. */
const named =
  <Facts extends { participant: ParticipantId }>(
    say: (facts: Facts & { name: string }) => string,
  ) =>
  (event: Facts, { nameOf }: Context): string =>
    say({ ...event, name: nameOf(event.participant) });

/** Makes the sentence for an event about a whole Round. */
const ofRound =
  (say: (name: RoundName) => string) =>
  ({ round }: { round: number }, { roundName }: Context): string =>
    say(roundName(round));

function listOf({ names, count }: LoggedNames): string {
  const rest = count - names.length;
  return formatList([...names, ...(rest > 0 ? [m.desk_more({ count: rest })] : [])]);
}

const namesOf = ({ participants, count }: LoggedParticipants, { nameOf }: Context): string =>
  listOf({ names: participants.map(nameOf), count });

const scored =
  (say: (facts: { result: string }) => string) =>
  (event: { round: number; seats: ParticipantId[]; result: Result }, context: Context): string => {
    // A Round that was taken back may have had more Games than the one in its place.
    const games = event.result.wins.reduce((sum, won) => sum + won, 0);
    const bestOf = Math.max(games, context.bestOfAt(event.round));
    return say({ result: resultText(event.seats, event.result, bestOf, context.nameOf) });
  };

const settingText = ([key, value]: [string, unknown]): string => {
  const label = settingNames[key as keyof Settings]();
  if (typeof value === 'boolean') return `${label} (${value ? m.log_on() : m.log_off()})`;
  if (typeof value !== 'number') return label;
  return `${label} (${key === 'roundLengthMs' ? minutesOf(value) : value})`;
};

const editText = ({ name, group, members }: LoggedFacts['participantEdited']['changes']): string =>
  [
    name && `${m.name()} ${name}`,
    group !== undefined && `${m.desk_group()} ${group ?? '–'}`,
    members && `${m.desk_members()} ${formatList(members) || '–'}`,
  ]
    .filter(Boolean)
    .join('; ');

const handovers = {
  accepted: m.log_handover_accepted,
  declined: m.log_handover_declined,
  withdrawn: m.log_handover_withdrawn,
};
const pairings = {
  paired: m.desk_log_paired,
  edited: m.desk_log_preview_edited,
  repaired: m.desk_log_preview_repaired,
};
const outcomes = { bye: m.log_bye_given, loss: m.log_loss_given, none: m.log_outcome_removed };

const sentences: Sentences = {
  tournamentCreated: () => m.log_created(),
  settingsChanged: ({ changes }) =>
    m.log_settings({ settings: Object.entries(changes).map(settingText).join('; ') }),
  linkReplaced: ({ link }) => (link === 'share' ? m.log_share_link() : m.log_venue_link()),
  tournamentFinished: ({ early }) => (early ? m.log_finished_early() : m.log_finished()),
  tournamentCancelled: () => m.log_cancelled(),
  tournamentReopened: () => m.log_reopened(),
  coOrganizerAdded: (event) => m.log_co_organizer_added(event),
  coOrganizerRemoved: (event) => m.log_co_organizer_removed(event),
  handoverOffered: (event) => m.log_handover_offered(event),
  handoverEnded: ({ how }) => handovers[how](),
  ownerChanged: ({ username }) => (username ? m.log_owner({ username }) : m.log_no_owner()),
  judgeAdded: (event) => m.log_judge_added(event),
  judgeRemoved: (event) => m.log_judge_removed(event),
  accountRenamed: (event) => m.log_renamed(event),
  accountDeleted: () => m.log_account_deleted(),

  participantsAdded: (event, context) => m.log_added({ names: namesOf(event, context) }),
  participantEdited: named(({ name, changes }) =>
    m.log_edited({ name, changes: editText(changes) }),
  ),
  divisionSet: (event, context) =>
    m.log_division_set({
      names: namesOf(event, context),
      division: event.division ?? m.no_division(),
    }),
  birthYearSet: named((who) => m.log_birth_year_set(who)),
  participantRemoved: named((who) => m.desk_removed(who)),
  participantsRemoved: (event, context) => m.log_removed({ names: namesOf(event, context) }),
  participantDropped: named((who) => (who.noShow ? m.log_no_show(who) : m.desk_has_dropped(who))),
  disqualificationSet: named((who) =>
    who.disqualified ? m.floor_disqualified(who) : m.floor_requalified(who),
  ),
  participantReinstated: named((who) => m.desk_is_back(who)),
  participantsDropped: (event, context) => m.log_many_dropped({ names: namesOf(event, context) }),
  participantsReinstated: (event, context) => m.log_many_back({ names: namesOf(event, context) }),
  sitOutsSet: (event, context) =>
    (event.out ? m.log_many_sit_out : m.log_many_sit_in)({
      ...event,
      names: namesOf(event, context),
    }),
  meetingSeated: (event, context) => m.log_meeting({ names: namesOf(event, context) }),
  ...judgingSentences,
  waitingListJoined: (event) => m.log_waiting({ names: listOf(event) }),
  waitingListLeft: (event) => m.log_waiting_left({ names: listOf(event) }),
  waitersAdmitted: (event, context) =>
    (event.byDesk ? m.log_admitted : m.log_moved_up)({ names: namesOf(event, context) }),
  checkedInSet: (event, context) =>
    (event.checkedIn ? m.log_checked_in : m.log_checked_out)({ names: namesOf(event, context) }),
  paidSet: (event, context) =>
    (event.paid ? m.log_paid : m.log_unpaid)({ name: namesOf(event, context) }),
  sitOutSet: named((who) => (who.out ? m.desk_sat_out(who) : m.log_sits_in(who))),
  outcomeAssigned: named((who) => outcomes[who.outcome ?? 'none'](who)),
  tableFixed: named(({ name, table }) =>
    table ? m.floor_table_fixed({ name, table }) : m.floor_table_freed({ name }),
  ),
  guestClaimed: named((who) => m.log_claimed(who)),
  claimAnswered: named((who) =>
    who.approved ? m.log_claim_approved(who) : m.log_claim_declined(who),
  ),
  claimsDeclined: (event) => m.log_claims_declined(event),
  guestLinkReplaced: named((who) => m.log_guest_link(who)),
  ...listSentences,
  deckRegistered: named((who) => m.log_deck(who)),
  deckShared: named((who) => (who.shared ? m.log_deck_shared(who) : m.log_deck_hidden(who))),
  deckUnregistered: named((who) => m.log_deck_removed(who)),

  roundPaired: ({ how, round }, { roundName }) => pairings[how](roundName(round)),
  previewSwapped: ({ participants }, { nameOf }) =>
    m.log_swapped({ names: formatList(participants.map(nameOf)) }),
  previewDiscarded: () => m.log_preview_discarded(),
  roundStarted: ofRound(m.desk_log_started),
  poolsPosted: () => m.log_pools_posted(),
  poolsTakenBack: () => m.log_pools_taken_back(),
  roundEnded: ofRound(m.desk_log_ended),
  roundReopened: ofRound(m.desk_log_reopened),
  roundTakenBack: ofRound(m.desk_log_undone),
  repairProposed: ({ how }) => (how === 'edited' ? m.log_repair_edited() : m.log_repair_proposed()),
  repairDiscarded: () => m.log_repair_discarded(),
  roundRepaired: (event) => m.log_repaired(event),
  clockSet({ clock }, { at }) {
    const time = formatTimeLeft(timeLeftMs(clock, at));
    const sentence = 'heldMs' in clock ? m.log_clock_held({ time }) : m.log_clock_runs({ time });
    return clock.purpose ? `${sentence} (${timerLabels[clock.purpose]()})` : sentence;
  },
  timerStopped: () => m.log_timer_stopped(),
  announced: ({ text }) => (text === null ? m.log_announcement_down() : m.log_announced({ text })),

  resultReported: scored(m.log_reported),
  resultConfirmed: scored(m.log_confirmed),
  resultDisputed: ({ result, ...at }, context) =>
    result ? scored(m.log_disputed_with)({ ...at, result }, context) : m.log_disputed(),
  resultSet: scored(m.log_result_set),
  matchForfeited: scored(m.log_forfeited),
  matchFeatured: ({ games }) => m.log_featured({ score: games.join('–') }),
  featureEnded: () => m.log_feature_ended(),
  resultCleared: () => m.log_cleared(),
  tableExtended: ({ totalMs }) => m.log_extended({ minutes: minutesOf(totalMs) }),
  judgeCalled: () => m.log_called(),
  judgeCallClosed: () => m.log_call_closed(),
};

export const sentenceOf = <Type extends keyof LoggedFacts>(
  event: { type: Type } & LoggedFacts[Type],
  context: Context,
): string => sentences[event.type](event, context);

/** Says where an event happened: the table, or the tables of a pairing while they are few. */
export function placeOf(event: LoggedEvent, { nameOf, roundName }: Context): string | undefined {
  if ('seats' in event) {
    const names = event.seats.map(nameOf).join(' – ');
    return m.desk_log_place({ ...roundName(event.round), table: event.table, names });
  }
  if (!('matches' in event)) return undefined;
  const rows = [...event.matches, ...event.byes.map((id) => ({ seats: [id] }))];
  if (rows.length > TABLES_SHOWN) return m.log_tables({ count: event.tableCount });
  return rows.map((row) => rowText(nameOf, row)).join(' · ');
}
