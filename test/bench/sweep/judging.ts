// What Judges send, and the desk's commands about many players.
import { inBatches } from '../measuring.ts';
import type { Trial } from './trial.ts';

export const meeting = (trial: Trial) =>
  trial.repeat(async () => {
    await trial.field({ type: 'seatMeeting', byLastName: true });
    await trial.field({ type: 'endMeeting' });
  });

/** Beside these, one player in four has a penalty, and one penalty in five is a Game Loss. */
export async function judging(trial: Trial) {
  const { event } = trial;
  const { matches, number: round } = await event.round();
  const { table, seats } = matches.at(-1);
  const [participant, infraction] = [seats[0], 'Game Rule Violation'];
  const offenders = matches.slice(3, -1).flatMap(({ seats }) => seats);
  await inBatches(
    offenders.filter((_, i) => i % 4 === 3).map((id, i) => [id, i % 5 ? 'warning' : 'game-loss']),
    100,
    ([id, penalty]) =>
      event.send({
        type: 'issuePenalty',
        participant: id,
        infraction,
        penalty,
        note: 'Paid one short',
      }),
  );
  await trial.repeat(async (turn) => {
    for (const penalty of ['warning', 'game-loss', 'match-loss', 'disqualification']) {
      const given = { type: 'issuePenalty', participant, infraction, penalty };
      const { penaltyId } = await trial.one(given, { note: penalty });
      await trial.one({ type: 'amendPenalty', penaltyId, note: 'Upheld on appeal' });
      await trial.one({ type: 'withdrawPenalty', penaltyId }, { note: penalty });
    }
    await trial.one({ type: 'addNote', participant, text: 'Needs a low table' });
    await trial.one({ type: 'removeNote', noteId: turn + 1 });
    await trial.one({ type: 'markTable', round, table, state: 'watching' });
    await trial.one({ type: 'setIdentity', participant, playerId: `${turn}` });
    const wins = seats.map((_, seat) => Number(seat === 0));
    await trial.one({ type: 'setResult', round, table, wins }, { note: 'amid penalties' });
    await event.send({ type: 'clearResult', round, table });
    const participants = matches.slice(1, -1).map(({ seats }) => seats[1]);
    await trial.field({ type: 'dropParticipants', participants });
    await trial.field({ type: 'reinstateParticipants', participants });
    if (!trial.shape.drawn) return;
    await trial.field({ type: 'sitOutParticipants', participants, out: true });
    await trial.field({ type: 'sitOutParticipants', participants, out: false });
  });
  // The Results that follow are picked without regard to Game Losses.
  const losses = (await event.read('/penalties')).filter(({ fromRound }) => fromRound);
  await inBatches(losses, 100, ({ id }) =>
    event.send({ type: 'amendPenalty', penaltyId: id, penalty: 'warning' }),
  );
}
