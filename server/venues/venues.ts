import { LRUCache } from 'lru-cache';
import type { Brand, OwnVenue, Wifi } from '../protocol/venues.ts';
import type { Queries } from '../store/connection.ts';
import { isOrganizer } from '../tournament/access.ts';
import type { Tournament } from '../tournament/state.ts';

export interface Venue {
  accountId: string;
  username: string;
  brand: Brand;
  wifi: Wifi | null;
}

export interface VenueChanges {
  name?: string;
  colour?: string | null;
  /** Without a password, the stored one stays. */
  wifi?: { name: string; password?: string } | null;
}

/** An Account that has said nothing of its store has an empty Venue, and a locked one has none. */
async function venueWhere(sql: Queries, account: ReturnType<Queries>): Promise<Venue | undefined> {
  const [venue] = await sql<Venue[]>`
    select accounts.id as "accountId", username,
      json_build_object(
        'name', coalesce(name, ''), 'colour', colour, 'logoPath', '/api/logos/' || digest) as brand,
      case when wifi_name is not null
        then json_build_object('name', wifi_name, 'password', wifi_password) end as wifi
    from accounts left join venues on account_id = accounts.id
    left join venue_logos using (account_id)
    where accounts.id = ${account} and not locked`;
  return venue;
}

export const venueOf = (sql: Queries, accountId: string): Promise<Venue | undefined> =>
  venueWhere(sql, sql`${accountId}`);

const hostOf = (sql: Queries, tournamentId: string): Promise<Venue | undefined> =>
  venueWhere(sql, sql`(select host_id from tournaments where id = ${tournamentId})`);

const whileOrganizing = (tournament: Tournament, venue?: Venue): Venue | undefined =>
  venue && isOrganizer(tournament, venue.accountId) ? venue : undefined;

/** A Tournament is held at its host's Venue for as long as the host organizes it. */
export const venueAt = async (sql: Queries, tournament: Tournament): Promise<Venue | undefined> =>
  whileOrganizing(tournament, await hostOf(sql, tournament.view.id));

export const shownBrand = (venue?: Venue): Brand | null =>
  venue && Object.values(venue.brand).some(Boolean) ? venue.brand : null;

/** A whole hall opens its page at once. A change in another process shows within this time. */
const recentHosts = new LRUCache<string, { venue?: Venue }, Queries>({
  max: 2_000,
  ttl: 5_000,
  ignoreFetchAbort: true,
  fetchMethod: async (id, _, { context }) => ({ venue: await hostOf(context, id) }),
});

export const forgetBrands = (): void => recentHosts.clear();

export async function brandAt(sql: Queries, tournament: Tournament): Promise<Brand | null> {
  const host = await recentHosts.fetch(tournament.view.id, { context: sql });
  return shownBrand(whileOrganizing(tournament, host?.venue));
}

export async function ownVenue(sql: Queries, accountId: string): Promise<OwnVenue | null> {
  const venue = await venueOf(sql, accountId);
  if (!venue) return null;
  const { brand, wifi } = venue;
  return { ...brand, wifi: wifi && { name: wifi.name, hasPassword: wifi.password !== '' } };
}

export async function saveVenue(
  sql: Queries,
  accountId: string,
  { name, colour, wifi }: VenueChanges,
): Promise<void> {
  const columns = {
    account_id: accountId,
    ...(name !== undefined && { name }),
    ...(colour !== undefined && { colour }),
    ...(wifi === null && { wifi_name: null, wifi_password: '' }),
    ...(wifi && { wifi_name: wifi.name }),
    ...(wifi?.password !== undefined && { wifi_password: wifi.password }),
  };
  await sql`
    insert into venues ${sql(columns)} on conflict (account_id) do update set ${sql(columns)}`;
  forgetBrands();
}

export async function setHost(
  sql: Queries,
  tournamentId: string,
  accountId: string,
): Promise<void> {
  await sql`update tournaments set host_id = ${accountId} where id = ${tournamentId}`;
  forgetBrands();
}
