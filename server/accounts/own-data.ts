import { queueOf } from '../tournament/door/queue.ts';
import { deckDataOf, listDataIn } from '../decks/own-data.ts';
import { jsonPieces } from '../platform/json-pieces.ts';
import type { AccountServices } from './services.ts';
import { tournamentsOf } from '../store/finding.ts';
import { penaltiesOf } from '../tournament/penalties/listing.ts';
import type { Tournament } from '../tournament/state.ts';
import { ownVenue } from '../venues/venues.ts';
import { wallOf } from '../venues/walls.ts';

/** A deck's versions lie at this depth in the file. */
const PIECE_DEPTH = 4;

function playIn(tournament: Tournament, accountId: string): object {
  const { view, details, participantOfAccount } = tournament;
  const id = participantOfAccount[accountId];
  if (!id) return {};
  const names = new Map(view.participants.map((participant) => [participant.id, participant.name]));
  const rounds = view.rounds.flatMap(({ matches, byes }, i): object[] => {
    const match = matches.find(({ seats }) => seats.includes(id));
    if (!match) return byes.includes(id) ? [{ round: i + 1, bye: true }] : [];
    return [{ round: i + 1, ...match, names: match.seats.map((seat) => names.get(seat)) }];
  });
  const participant = view.participants.find((other) => other.id === id);
  const { paid = false, sitsOut, assigned, table: fixedTable, network } = details[id]!;
  const own = { paid: view.settings.fee && paid, sitsOut, assigned, fixedTable, network };
  const judged = {
    playerId: details[id]!.playerId,
    penalties: penaltiesOf(tournament.penalties, id),
    notes: tournament.notes.filter((note) => note.participant === id),
  };
  const { birthYear, inFull, checkedIn } = details[id]!;
  return {
    participant: { ...participant, ...inFull },
    birthYear,
    checkedIn,
    ...own,
    ...judged,
    rounds,
  };
}

/** Returns all that is stored about an Account, without its secrets, as JSON. */
export async function ownData(
  { sql, rooms }: AccountServices,
  accountId: string,
): Promise<AsyncIterable<string>> {
  const [account] = await sql`
    select username, created_at as since, locked, admin, wants_pushes as "wantsPushes"
    from accounts where id = ${accountId}`;
  const signIns = await sql`
    select expires_at as "expiresAt" from sign_ins where account_id = ${accountId}`;
  const pushDevices = await sql`
    select split_part(endpoint, '/', 3) as service, language, created_at as since
    from push_subscriptions where account_id = ${accountId}`;

  const tournaments = [];
  for (const summary of await tournamentsOf(sql, accountId, null)) {
    const tournament = await rooms.read(summary.id);
    if (tournament)
      tournaments.push({
        ...summary,
        waitingPlace: queueOf(tournament.waiting).byAccount.get(accountId)?.place,
        ...playIn(tournament, accountId),
        ...listDataIn(tournament, accountId),
      });
  }
  const store = await ownVenue(sql, accountId);
  const { tournaments: onWall = [], clocks = [] } = (await wallOf(sql, accountId)) ?? {};
  const wall = { tournaments: onWall, clocks };
  const decks = await deckDataOf(sql, accountId);
  return jsonPieces(
    { account, signIns, pushDevices, store, wall, tournaments, ...decks },
    PIECE_DEPTH,
  );
}
