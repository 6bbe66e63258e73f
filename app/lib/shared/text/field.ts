import { m } from '$lib/paraglide/messages.js';
import type { TournamentView } from '$protocol/view.ts';

/** Returns "23 players", or "23 teams" in a team event. */
export const headcount = ({ teams }: { teams?: boolean }, count: number): string =>
  teams ? m.team_count({ count }) : m.player_count({ count });

/** Returns text such as "23 players", with the places left while there is a limit to reach. */
export function sizeText(
  { settings, status }: Pick<TournamentView, 'settings' | 'status'>,
  count: number,
): string {
  const size = headcount(settings, count);
  if (settings.limit === null || status !== 'registration') return size;
  return `${size} · ${count < settings.limit ? m.places_left({ count: settings.limit - count }) : m.sold_out()}`;
}

export const fieldSize = (view: TournamentView): string => sizeText(view, view.participants.length);
