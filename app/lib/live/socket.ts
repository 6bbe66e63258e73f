import { request, RequestFailed, tournamentApi } from '$lib/shared/api/client.ts';
import { RIGHTS_LOST, TICK_MS, type Viewer } from '$protocol/answers.ts';
import { FrameReader } from '$protocol/frame-reader.ts';
import type { Snapshot, Subscription } from '$protocol/parts.ts';
import { FRAME, roomState } from '$protocol/room-state.ts';
import { Room, type SeatReservation } from '@colyseus/sdk';

const SILENCE_MS = 2 * TICK_MS + 2_000;
const RESERVATION_TIMEOUT_MS = 8_000;
/** The SDK's `sendBytes` starts a message of the type `subscribe` so, but needs its packer. */
const SUBSCRIBE = [17, 0xa9, ...new TextEncoder().encode('subscribe')];

export interface SocketListener {
  /** Gives what the screen shows now, and by their tags the Parts that it has. */
  wanted(): [Subscription, Map<string, unknown>];
  /** `resubscribe` tells the room if what is wanted has changed. */
  snapshot(snapshot: Snapshot, resubscribe: () => void): void;
  decks(): void;
  tick(serverTime: number, isFirst: boolean): void;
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
  const reader = new FrameReader();
  let asked = '';
  function newSubscription(): Subscription | undefined {
    const [wanted, held] = listener.wanted();
    if (asked === JSON.stringify(wanted)) return undefined;
    asked = JSON.stringify(wanted);
    held.forEach((part, tag) => reader.held.set(tag, part));
    return { ...wanted, holds: [...held.keys()] };
  }

  const reservation = await request<SeatReservation>(
    'POST',
    `${tournamentApi(tournament)}/socket`,
    { subscription: newSubscription() },
    RESERVATION_TIMEOUT_MS,
  ).catch((failure: unknown) => {
    if (failure instanceof RequestFailed && failure.refusal?.code === 'too-many-connections')
      return;
    throw failure;
  });
  signal.throwIfAborted();
  if (!reservation) return 'closed';
  const room = new Room(reservation.name, roomState.type);
  // The SDK would retry a process that may be gone; a new reservation finds the room anywhere.
  room.reconnection.enabled = false;
  room.connect(addressOf(reservation), reservation);

  function resubscribe(): void {
    const subscription = room.connection.isOpen && newSubscription();
    if (!subscription) return;
    const json = new TextEncoder().encode(JSON.stringify(subscription));
    room.connection.send(Uint8Array.of(...SUBSCRIBE, ...json));
  }

  return new Promise((resolve) => {
    let heardAt = Date.now();
    let ticks = 0;
    let viewer: Viewer;
    // A dead Wi-Fi closes nothing: the ticks just stop.
    const isSilent = (): boolean => Date.now() - heardAt > SILENCE_MS;
    const watchdog = setInterval(() => isSilent() && end(), 500);

    function end(closeCode?: number): void {
      clearInterval(watchdog);
      room.removeAllListeners();
      room.connection.close();
      resolve(closeCode === RIGHTS_LOST ? 'rights-lost' : 'closed');
    }

    signal.addEventListener('abort', () => end());
    room.onError(() => end());
    room.onLeave((code) => end(code));
    // A frame follows at once, with the Parts that go with these rights.
    room.onMessage('viewer', (told: Viewer) => (viewer = told));
    room.onMessage(FRAME, (frame: Uint8Array) => {
      listener.snapshot({ ...reader.read(frame), viewer }, resubscribe);
    });
    room.onMessage('decks', listener.decks);
    room.onMessage('tick', (serverTime: number) => {
      // A tick that waited while the device slept tells an old time.
      if (isSilent()) return end();
      heardAt = Date.now();
      listener.tick(serverTime, ticks++ === 0);
    });
  });
}
