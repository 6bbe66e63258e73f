// The rows of `commandsFor` for what Judges do, and for the desk's commands about many players.
import type { Dice } from './commands.ts';

const KINDS = ['warning', 'game-loss', 'game-loss', 'match-loss', 'double-prize'];

/** `roles` and `aim` are those of the other rows. */
export function judgingRows(dice: Dice, { view, penalties = [], notes = [] }, roles, aim) {
  const { ORGANIZERS, OFFICIALS, FLOOR } = roles;
  const { anyone, leaver, seated, round, table } = aim;
  const sometimes = () => dice.pick([undefined, undefined, true, false]);
  const given = () => ({
    infraction: dice.pick(['Slow Play', 'Ate a card']),
    penalty: dice.random() > 0.88 ? 'disqualification' : dice.pick(KINDS),
    ...{ nextMatch: sometimes(), atOnce: sometimes() },
  });
  const penaltyId = () => ({ penaltyId: dice.pick(penalties)?.id ?? 1 });
  const some = () => ({ participants: [anyone(), leaver(), anyone()] });
  const identity = () => {
    const accounts = view.participants.filter(({ account }) => account);
    const participant = dice.pick(accounts)?.id ?? anyone();
    const fields = [
      { playerId: dice.pick(['4711', null]) },
      { realName: dice.pick(['Sam', null]) },
    ];
    return { participant, ...dice.pick(fields) };
  };
  return {
    issuePenalty: [
      OFFICIALS,
      10,
      () => ({ participant: dice.pick([anyone(), seated.from, seated.from]), ...given() }),
    ],
    amendPenalty: [OFFICIALS, 3, () => ({ ...penaltyId(), ...given() })],
    withdrawPenalty: [OFFICIALS, 3, penaltyId],
    addNote: [OFFICIALS, 1, () => ({ participant: anyone(), text: 'Needs a low table' })],
    removeNote: [OFFICIALS, 1, () => ({ noteId: dice.pick(notes)?.id ?? 1 })],
    markTable: [
      OFFICIALS,
      2,
      () => ({ round, table, state: dice.pick(['watching', 'empty', null]) }),
    ],
    seatMeeting: [ORGANIZERS, 2, () => ({ latecomers: sometimes() })],
    endMeeting: [ORGANIZERS, 1],
    setIdentity: [FLOOR, 2, identity],
    dropParticipants: [ORGANIZERS, 1, some],
    reinstateParticipants: [ORGANIZERS, 2, some],
    sitOutParticipants: [ORGANIZERS, 1, () => ({ ...some(), out: dice.chance(0.5) })],
  };
}
