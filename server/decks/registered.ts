// `registered_decks` is kept in step with the Tournaments' logs and with the decks that it follows.
// Whatever locks both a deck and its copies locks the deck first.
import type postgres from 'postgres';
import type { GameId, ParticipantId } from '../../engine/index.ts';
import { deckChoiceOf } from '../tournament/decks/choices.ts';
import type { DeckFacts } from '../tournament/decks/events.ts';
import type { EventOf, TournamentEvent } from '../tournament/events.ts';
import { LIMITS } from '../protocol/limits.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Queries } from '../store/connection.ts';
import type { Commit } from '../tournament/commit.ts';
import type { PrivateDetails, Tournament } from '../tournament/state.ts';
import { isUuid } from './ids.ts';
import { keptList } from '../tournament/decks/read-list.ts';

type Registration = DeckFacts['deckRegistered'] & { senderId?: string; accountId?: string };

type DeckEvent = EventOf<'deckRegistered' | 'deckShared' | 'deckUnregistered'> & {
  senderId?: string;
};

type NamedDeck = { accountId: string; public: boolean; listLength: number };

/** A list is measured only as far as it takes to know that it is too long. */
const lengthOfList = (sql: Queries): postgres.Fragment =>
  sql`char_length(substr(v.list, 1, ${LIMITS.registeredListLength + 1}))`;

export async function decksNamed(sql: Queries, ids: string[]): Promise<Map<string, NamedDeck>> {
  if (ids.length === 0) return new Map();
  const rows = await sql<(NamedDeck & { id: string })[]>`
    select id, account_id as "accountId", public, ${lengthOfList(sql)} as "listLength"
    from decks d join deck_versions v on (v.deck_id, v.version) = (d.id, d.version)
    where id = any(${ids.filter(isUuid)}::uuid[])`;
  return new Map(rows.map(({ id, ...deck }) => [id, deck]));
}

/** This SQL condition holds if the copy `r` takes over each save of its deck. */
export const follows = (sql: Queries): postgres.Fragment => sql`
  (not r.pinned
    and exists (select from decks where id = r.deck_id and (r.by_owner or public))
    and exists (
      select from tournaments where id = r.tournament_id and summary->>'status' <> 'cancelled'))`;

async function renew(sql: Queries, which: postgres.Fragment): Promise<void> {
  await sql`
    update registered_decks r
    set (deck_version, name, format, bracket, list, decklist, revision) =
      (d.version, d.name, d.format, d.bracket, v.list, v.decklist, gen_random_uuid())
    from decks d join deck_versions v on (v.deck_id, v.version) = (d.id, d.version)
    where ${which} and r.deck_id = d.id and ${follows(sql)}`;
}

/**
 * Updates the copies that follow a deck, inside the transaction that saves it. Refuses a new list
 * that its copies cannot take.
 */
export async function renewFollowers(sql: Queries, deckId: string): Promise<void> {
  const limit = LIMITS.registeredListLength;
  const { count } = await sql`
    select from registered_decks r join deck_versions v
      on v.deck_id = r.deck_id and v.version = (select version from decks where id = ${deckId})
    where r.deck_id = ${deckId} and r.deck_version <> v.version and ${follows(sql)}
      and ${lengthOfList(sql)} > ${limit} limit 1`;
  if (count > 0) refuse('registered-list-too-long', { limit });
  await renew(sql, sql`d.id = ${deckId}`);
}

/** Returns the copies that change with a deck, or would if it were still public. */
export const copiesOf = async (
  sql: Queries,
  deckId: string,
): Promise<{ tournament: string; participant: ParticipantId }[]> => [
  ...(await sql<{ tournament: string; participant: ParticipantId }[]>`
    select tournament_id as tournament, participant from registered_decks
    where deck_id = ${deckId} and not pinned`),
];

const concernsDeck = (
  event: TournamentEvent,
): event is EventOf<'deckRegistered' | 'deckShared' | 'deckUnregistered'> =>
  ['deckRegistered', 'deckShared', 'deckUnregistered'].includes(event.type);

function removedBy(event: TournamentEvent): ParticipantId[] {
  if (event.type === 'participantRemoved') return [event.participant];
  return event.type === 'participantsRemoved' ? event.participants : [];
}

/** Counts the Phases whose decks are pinned. */
function pinnedPhases({ view }: Tournament): number {
  if (view.status === 'finished' || view.settings.mode === 'afterwards') return LIMITS.phases;
  return (view.rounds.at(-1)?.phase ?? -1) + 1;
}

async function lockDecks(sql: Queries, registrations: Registration[]): Promise<void> {
  const ids = registrations.flatMap(({ deckId }) => deckId ?? []);
  if (ids.length > 0) await sql`select from decks where id = any(${ids}::uuid[]) for share`;
}

async function register(
  sql: Queries,
  id: string,
  game: GameId,
  registrations: Registration[],
): Promise<void> {
  const rows = registrations.map((registration) => {
    const { participant, phase = 0, deckId, list, shared, senderId, accountId } = registration;
    const decklist = list === undefined ? undefined : keptList(list, game);
    return {
      participant,
      phase,
      account_id: accountId,
      by_owner: accountId !== undefined && accountId === senderId,
      shared,
      deck_id: deckId,
      name: decklist?.name,
      list,
      decklist,
    };
  });
  const { count } = await sql`
    insert into registered_decks (tournament_id, participant, phase, account_id, deck_id, deck_version,
      by_owner, shared, name, format, bracket, list, decklist)
    select ${id}, r.participant, r.phase, a.id, d.id, d.version, r.by_owner, r.shared,
      coalesce(d.name, r.name), d.format, d.bracket, coalesce(v.list, r.list), coalesce(v.decklist, r.decklist)
    from json_populate_recordset(null::registered_decks, ${JSON.stringify(rows)}::text::json) r
      left join accounts a on a.id = r.account_id
      left join decks d on d.id = r.deck_id and (r.by_owner or d.public)
      left join deck_versions v on (v.deck_id, v.version) = (d.id, d.version)
    where coalesce(v.list, r.list) is not null`;
  // Throwing fails the commit, and the command is refused when it is sent again.
  if (count < rows.length)
    throw new Error('A deck was deleted or hidden while it was being registered');
}

/** Imported decks are pasted lists, which follow no deck and so need no pinning. */
export const keepImportedDecks = (
  sql: Queries,
  id: string,
  game: GameId,
  { decks }: DeckFacts['decksImported'],
): Promise<void> => register(sql, id, game, decks);

async function lockUnpinnedDecks(sql: Queries, id: string): Promise<void> {
  await sql`
    select from decks where id = any(array(
      select deck_id from registered_decks where tournament_id = ${id} and not pinned
    )) for share`;
}

/**
 * Stops the copies from following their decks, and marks the version that is played in each Deck
 * history.
 */
async function pin(sql: Queries, tournament: Tournament): Promise<void> {
  const { id, settings } = tournament.view;
  await lockUnpinnedDecks(sql, id);
  await sql`
    with copies as (
      update registered_decks set pinned = true
      where tournament_id = ${id} and not pinned and phase < ${pinnedPhases(tournament)}
      returning deck_id, deck_version
    )
    insert into deck_checkpoints (deck_id, version, name)
    select deck_id, deck_version, ${settings.name} from copies where deck_id is not null`;
}

/** Applies what a commit did to the decks of one Phase. */
async function keepPhase(
  sql: Queries,
  after: Tournament,
  phase: number,
  events: DeckEvent[],
): Promise<void> {
  const { id, settings } = after.view;
  const latest = new Map<ParticipantId, Registration>();
  for (const event of events)
    if (event.type === 'deckRegistered') latest.set(event.participant, event);
  const concerned = [...new Set(events.map(({ participant }) => participant))];
  const choiceOf = (participant: ParticipantId): PrivateDetails['deck'] =>
    deckChoiceOf(after.details[participant], phase);
  const registrations = [...latest.values()]
    .filter(({ participant }) => choiceOf(participant))
    .map((event) => ({ ...event, accountId: after.details[event.participant]!.accountId }));
  const outdated = concerned.filter((one) => !choiceOf(one) || latest.has(one));
  const sharing = concerned.filter((one) => choiceOf(one)?.shared);

  await lockDecks(sql, registrations);
  await sql`
    delete from registered_decks
    where tournament_id = ${id} and phase = ${phase} and participant = any(${outdated}::text[])`;
  if (registrations.length > 0) await register(sql, id, settings.game, registrations);
  await sql`
    update registered_decks set shared = participant = any(${sharing}::text[])
    where tournament_id = ${id} and phase = ${phase} and participant = any(${concerned}::text[])`;
}

/** Runs inside every commit. It takes the same few statements for any number of decks. */
export async function keepRegisteredDecks(
  sql: Queries,
  { before, after, entries }: Commit,
): Promise<void> {
  const { id } = after.view;
  const events = entries.flatMap(({ events, sender }) =>
    events.filter(concernsDeck).map((event) => ({ ...event, senderId: sender.accountId })),
  );
  const removed = entries.flatMap(({ events }) => events.flatMap(removedBy));

  if (before.view.status === 'cancelled' && after.view.status !== 'cancelled') {
    await lockUnpinnedDecks(sql, id);
    await renew(sql, sql`r.tournament_id = ${id}`);
  }
  for (const phase of new Set(events.map((event) => event.phase ?? 0))) {
    const own = events.filter((event) => (event.phase ?? 0) === phase);
    await keepPhase(sql, after, phase, own);
  }
  if (removed.length > 0) {
    await sql`
      delete from registered_decks
      where tournament_id = ${id} and participant = any(${removed}::text[])`;
  }
  const pinned = pinnedPhases(after);
  const hasNew = events.some(({ type, phase = 0 }) => type === 'deckRegistered' && phase < pinned);
  if (hasNew || pinned > pinnedPhases(before)) await pin(sql, after);
}
