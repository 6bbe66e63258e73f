// This file finds what Match points alone prove, however many Matches and Rounds are open.
import { upTo } from '../columns.ts';
import { Gate } from '../phases/gate.ts';
import { isGate } from '../phases/phases.ts';
import {
  endingsFor,
  hasPlayedOn,
  type Certainty,
  type OpenMatch,
  type Question,
} from './question.ts';
import { routeTo } from './route.ts';

/** A Participant is in with fewer than `least` of the `rivals` ahead, and out with `most` ahead. */
interface Race {
  rivals: number[];
  least: number;
  most: number;
  takesTies: boolean;
}

/** Groups send on their winners, then their seconds, and so on while there are places. */
function raceInGroup({ gate, me }: Question, contenders: number[]): Race {
  const groupOf = gate.groupOf!;
  const sizes: number[] = [];
  const inTier: number[] = [];
  for (const p of contenders) {
    const tier = sizes[groupOf[p]!] ?? 0;
    sizes[groupOf[p]!] = tier + 1;
    inTier[tier] = (inTier[tier] ?? 0) + 1;
  }
  let [least, left] = [0, gate.placesFor(me)];
  while (least < inTier.length && inTier[least]! <= left) left -= inTier[least++]!;
  const rivals = contenders.filter((p) => p !== me && groupOf[p] === groupOf[me]);
  return { rivals, least, most: left > 0 ? least + 1 : least, takesTies: false };
}

/** Returns undefined while the groups that decide may still change. */
function raceOf(question: Question): Race | undefined {
  const { checked, gate, route, me } = question;
  const { participants } = checked.record;
  // Somebody who has been absent so far may yet turn up for a later Round.
  const contenders = upTo(participants.length).filter(
    (p) =>
      (route.later > 0 ? gate.stillIn[p] === 1 : gate.contends(p)) &&
      participants[p]!.division === participants[me]!.division,
  );
  if (typeof route.plan[route.gate - 1]!.pools === 'object')
    return route.later === 0 && gate.groupOf ? raceInGroup(question, contenders) : undefined;
  const absent = route.later > 0 ? participants.filter((one) => one.absent).length : 0;
  const places = upTo(absent + 1).map((more) => gate.placesFor(me, more));
  return {
    rivals: contenders.filter((p) => p !== me),
    least: places.reduce((a, b) => Math.min(a, b)),
    most: places.reduce((a, b) => Math.max(a, b)),
    takesTies: 'top' in route.rule && route.rule.ties === true,
  };
}

function atNextGate(question: Question): Certainty | undefined {
  const { checked, open, route, me, ownMatch, own } = question;
  const { points, scoring } = question.sheets;
  const gains = [scoring.win, scoring.draw, scoring.loss, scoring.bye];
  const [least, most] = [Math.min(0, ...gains), Math.max(0, ...gains)];

  // Each of a Participant's open Matches but one, and each later Round, may bring anything.
  const lastOpen = new Map<number, OpenMatch>();
  const unknown = upTo(points.length).map(route.laterFor);
  for (const match of ownMatch ? [...open.filter((other) => other !== ownMatch), ownMatch] : open) {
    for (const p of match.players) {
      if (lastOpen.has(p)) unknown[p]!++;
      lastOpen.set(p, match);
    }
  }
  const reach = (p: number, gain: number): number => points[p]! + unknown[p]! * gain;
  const playsLater = route.laterFor(me) > 0;
  const ownReach = (gain: number, otherwise: number): number => {
    if (ownMatch) return reach(me, gain) + scoring[own];
    // In a Round that is not paired yet, a Bye may come in place of the Match.
    return playsLater ? reach(me, gain) - gain + otherwise : reach(me, gain);
  };
  const worst = ownReach(least, Math.min(scoring[own], scoring.bye));
  const best = ownReach(most, Math.max(scoring[own], scoring.bye));
  if ('points' in route.rule)
    return worst >= route.rule.points ? 'in' : best < route.rule.points ? 'out' : undefined;

  const race = raceOf(question);
  if (!race || !(playsLater || hasPlayedOn(question, me))) return undefined;
  type Passes = (p: number, gain: number) => boolean;
  function count(rivals: number[], passes: Passes, choose: typeof Math.max): number {
    const isRival = new Set(rivals);
    let total = rivals.filter((p) => !lastOpen.has(p) && passes(p, 0)).length;
    for (const match of open) {
      const counts = (p: number): boolean => isRival.has(p) && lastOpen.get(p) === match;
      total += choose(
        ...endingsFor(question, match.players, match === ownMatch).map(
          ({ outcomes }) =>
            match.players.filter((p, seat) => counts(p) && passes(p, scoring[outcomes[seat]!]))
              .length,
        ),
      );
    }
    return total;
  }
  const mayPass: Passes = (p, gain) =>
    race.takesTies ? reach(p, most) + gain > worst : reach(p, most) + gain >= worst;
  if (count(race.rivals, mayPass, Math.max) < race.least) return 'in';
  const sureRivals = race.rivals.filter(
    (p) => !checked.record.participants[p]!.absent && hasPlayedOn(question, p),
  );
  const mustPass: Passes = (p, gain) => reach(p, least) + gain > best;
  return count(sureRivals, mustPass, Math.min) >= race.most ? 'out' : undefined;
}

export function provedByPoints(question: Question): Certainty | undefined {
  const { checked, route } = question;
  if (!route.ahead.some(isGate)) return atNextGate(question);
  // Points do not tell who else passes an earlier gate, so only missing that one is a proof.
  const first = routeTo(checked, {});
  const earlier = { ...question, route: first, gate: new Gate(checked, first.rule) };
  return atNextGate(earlier) === 'out' ? 'out' : undefined;
}
