import { request, RequestFailed, tournamentApi } from '$lib/shared/api/client.ts';
import { RIGHTS_LOST, TICK_MS, type RoomMessages } from '$protocol/answers.ts';
import type { RoomState } from '$protocol/room-state.ts';
import { ViewReader } from '$protocol/view-reader.ts';
import type { TournamentView } from '$protocol/view.ts';
import { Room, type SeatReservation } from '@colyseus/sdk';

const SILENCE_MS = 2 * TICK_MS + 2_000;
const RESERVATION_TIMEOUT_MS = 8_000;

export interface SocketListener {
  view(view: TournamentView): void;
  viewer(viewer: RoomMessages['viewer']): void;
  views(views: RoomMessages['views']): void;
  desk(version: RoomMessages['desk']): void;
  tick(serverTime: RoomMessages['tick'], isFirst: boolean): void;
}

// The SDK's Client does this too, but brings sign-in and matchmaking code to every phone.
function addressOf({ publicAddress, processId, roomId, sessionId }: SeatReservation): string {
  const scheme = location.protocol.replace('http', 'ws');
  return `${scheme}//${publicAddress ?? location.host}/${processId}/${roomId}?sessionId=${sessionId}`;
}

/** Listens on one socket from its opening to its end, however that comes. */
export async function listen(
  tournament: string,
  listener: SocketListener,
  signal: AbortSignal,
): Promise<'closed' | 'rights-lost'> {
  const path = `${tournamentApi(tournament)}/socket`;
  const reservation = await request<SeatReservation>(
    'POST',
    path,
    {},
    RESERVATION_TIMEOUT_MS,
  ).catch((failure: unknown) => {
    if (failure instanceof RequestFailed && failure.refusal?.code === 'too-many-connections')
      return;
    throw failure;
  });
  signal.throwIfAborted();
  if (!reservation) return 'closed';
  const room = new Room<unknown, RoomState>(reservation.name);
  // The SDK would retry a process that may be gone; a new reservation finds the room anywhere.
  room.reconnection.enabled = false;
  room.connect(addressOf(reservation), reservation);

  return new Promise((resolve) => {
    let heardAt = Date.now();
    let ticks = 0;
    // A dead Wi-Fi closes nothing: the ticks just stop.
    const isSilent = (): boolean => Date.now() - heardAt > SILENCE_MS;
    const watchdog = setInterval(() => isSilent() && end(), 500);

    function end(closeCode?: number): void {
      clearInterval(watchdog);
      room.removeAllListeners();
      room.connection.close();
      resolve(closeCode === RIGHTS_LOST ? 'rights-lost' : 'closed');
    }

    const reader = new ViewReader();
    signal.addEventListener('abort', () => end());
    room.onError(() => end());
    room.onLeave((code) => end(code));
    room.onStateChange((state) => listener.view(reader.read(state)));
    room.onMessage('viewer', listener.viewer);
    room.onMessage('views', listener.views);
    room.onMessage('desk', listener.desk);
    room.onMessage('tick', (serverTime: number) => {
      // A tick that waited while the device slept tells an old time.
      if (isSilent()) return end();
      heardAt = Date.now();
      listener.tick(serverTime, ticks++ === 0);
    });
  });
}
