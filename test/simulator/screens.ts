import assert from 'node:assert/strict';
import { Keys } from '../../server/accounts/keys.ts';
import { FrameReader } from '../../server/protocol/frame-reader.ts';
import { partOf } from '../../server/rooms/parts.ts';
import { Publisher } from '../../server/rooms/publisher.ts';
import { ownViewOf } from '../../server/tournament/audiences/own.ts';
import { playerViewOf } from '../../server/tournament/audiences/player.ts';
import { ownersTouched, playersTouched } from '../../server/tournament/audiences/touched.ts';
import { ViewBuilder } from '../../server/tournament/view/from-parts.ts';
import { stored } from '../support/stored.ts';

const keys = new Keys('simulated');
/** A frame follows the two bytes that say what kind of message it is. */
const MESSAGE_HEAD = 2;

/** The room leaves out the players whom a change cannot concern. */
function checkUntouched(before, after) {
  for (const [touched, viewOf] of [
    [playersTouched(before.view, after.view), ({ view }, id) => playerViewOf(view, id)],
    [ownersTouched(before, after), ownViewOf],
  ]) {
    if (touched === 'all') continue;
    for (const { id } of after.view.participants.filter(({ id }) => !touched.includes(id)))
      assert.deepEqual(viewOf(after, id), viewOf(before, id), `${id} is left out, and has news`);
  }
}

/** An Organizer's screen, which gets each change through the real Publisher and decoder. */
export function screenWatching(first) {
  const [publisher, reader, builder] = [
    new Publisher(keys, first),
    new FrameReader(),
    new ViewBuilder(),
  ];
  let [before, snapshot] = [first, undefined];
  const screen = {
    access: { organizer: 'owner', participant: null },
    wanted: { field: true, desk: true },
    send: (pieces) => (snapshot = reader.read(Buffer.concat(pieces).subarray(MESSAGE_HEAD))),
  };
  publisher.subscribe(screen);

  return (after) => {
    checkUntouched(before, after);
    const participant = after.view.participants[0]?.id ?? null;
    const changed = participant === screen.access.participant ? [] : [screen];
    screen.access.participant = participant;
    publisher.publish((before = after), changed);
    assert.deepEqual(stored(builder.build(snapshot)), stored(after.view), 'the view is in step');
    for (const name of ['overview', 'staff', 'desk', ...(participant ? ['player', 'own'] : [])]) {
      const expected = stored(partOf(after, keys, name, participant));
      assert.deepEqual(stored(snapshot.parts[name]), expected, `the ${name} is in step`);
    }
  };
}
