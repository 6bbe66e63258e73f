import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { tournamentApi } from '$lib/shared/api/client.ts';
import { linkForPhones } from '$lib/shared/api/network.svelte.ts';
import { Polled } from '$lib/shared/venue/polled.svelte.ts';
import { needsWifi } from '$lib/shared/venue/way-in.ts';
import type { RoomFacts } from '$protocol/walls.ts';
import { isOver } from '$view/progress.ts';
import { createContext, untrack } from 'svelte';
import type { LiveDesk } from '../desk.svelte.ts';

const READ_EVERY_MS = 3_000;

export type Room = Polled<RoomFacts | undefined>;

/** Phones can fail to get through only where they are invited, to an address on the Wi-Fi. */
export const expectsPhones = ({ view, viewer }: LiveTournament): boolean =>
  view.settings.mode === 'live' && !isOver(view) && viewer.sharePath !== null && needsWifi();

/** Follows what lies outside the Tournament, for as long as the desk shows any of it. */
export function followRoom(live: LiveTournament, desk: LiveDesk): Room {
  // A warning that is on show is followed until it is gone.
  let isWatched = $state(false);
  const sharesRoom = $derived(
    !isOver(live.view) && (isWatched || live.view.settings.lastTable !== null),
  );
  const awaitsPhones = $derived(live.view.status === 'registration' && expectsPhones(live));

  function path(): string | undefined {
    if (!sharesRoom && !awaitsPhones && desk.tab !== 'links') return undefined;
    const host = linkForPhones('/').split('/')[2]!;
    return `${tournamentApi(live.id)}/room?host=${encodeURIComponent(host)}`;
  }

  const room: Room = new Polled<RoomFacts | undefined>(undefined, path, READ_EVERY_MS);
  const grounds = $derived.by(() => {
    const { firstTable, lastTable } = live.view.settings;
    return [firstTable, lastTable, desk.preview?.revision, desk.facts.repair?.revision].join();
  });
  // A pairing that does not fit is shown as such at once, before anybody starts it.
  $effect(() => {
    if (grounds && untrack(() => sharesRoom)) untrack(() => void room.read());
  });
  $effect(() => {
    if (room.value) isWatched = room.value.isOnWall || room.value.tables.isShort;
  });
  return room;
}

export const [getRoom, setRoom] = createContext<Room>();
