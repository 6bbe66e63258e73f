// This module reads the .wer files of Wizards Event Reporter.
import { refuse } from '../../protocol/refusals.ts';
import { refuseValue } from '../format.ts';
import { tidy, type ToolEvent, type ToolPairing, type ToolPlayer } from './convert.ts';
import { all, attribute, isTrue, type Element } from './xml.ts';

const CLOSED = '8';
/**
 * This is the status of a dropped team, and every single player is a team too. Missing the cut has
 * another status.
 */
const DROPPED = '3';
const [WON, DRAWN, BYE] = ['1', '2', '3'];

const peopleIn = (parents: Element[], tag: string): Set<string> =>
  new Set(parents.flatMap((parent) => all(parent, tag)).map((one) => attribute(one, 'person')));

/** The list of people holds the judges too. */
function playersOf(root: Element): ToolPlayer[] {
  const teams = all(root, 'participation', 'team');
  if (teams.some((team) => all(team, 'member').length > 1)) refuse('import-teams');
  const roles = all(root, 'participation', 'role').filter((role) => attribute(role, 'cd') === 'PL');
  const playing = new Set([...peopleIn(teams, 'member'), ...peopleIn(roles, 'ref')]);
  const gone = teams.filter((team) => attribute(team, 'status') === DROPPED);
  const disqualified = peopleIn(
    roles.filter((role) => attribute(role, 'type') === 'DQ'),
    'ref',
  );
  const dropped = new Set([...peopleIn(gone, 'member'), ...disqualified]);
  return all(root, 'participation', 'person').flatMap((person) => {
    const key = attribute(person, 'id');
    const name = `${attribute(person, 'first')} ${attribute(person, 'last')}`;
    if (!playing.has(key)) return [];
    return { key, name, dropped: dropped.has(key), disqualified: disqualified.has(key) };
  });
}

function outcomeOf(match: Element, keys: string[], round: number): ToolPairing['outcome'] {
  const code = attribute(match, 'outcome');
  const count = (name: string): number => Number(attribute(match, name));
  const [won, lost, draws] = [count('win'), count('loss'), count('draw')];
  if (code === BYE && keys.length === 1) return 'bye';
  if (code === WON && isTrue(attribute(match, 'winbydrop')) && won <= lost) {
    return { wins: [0, 0], forfeits: keys.slice(1) };
  }
  if (code === '' || code === '0' || won < 0) return undefined;
  if ((code === WON && won !== lost) || (code === DRAWN && won === lost)) {
    return { wins: [won, lost], draws };
  }
  return refuseValue(`round ${round}`, `"${code}" with ${won}-${lost} is not a known outcome`);
}

export function readWer(root: Element): ToolEvent {
  const players = playersOf(root);
  const cutFrom = Number(attribute(root, 'playoffstartround')) || Infinity;
  const pairings = all(root, 'matches', 'round').flatMap((element) => {
    const round = Number(attribute(element, 'number'));
    return all(element, 'match').map((match): ToolPairing => {
      const keys = ['person', 'opponent'].flatMap((name) => attribute(match, name) || []);
      return { round, inCut: round >= cutFrom, keys, outcome: outcomeOf(match, keys, round) };
    });
  });
  const wentToThree = pairings.some(
    ({ outcome }) => typeof outcome === 'object' && outcome.wins.includes(3),
  );
  return {
    settings: {
      name: attribute(root, 'title'),
      ruleset: 'mtr',
      location: attribute(root, 'orgname'),
      format: tidy(attribute(root, 'format')).toLowerCase() || null,
      swissRounds: Number(attribute(root, 'numberofrounds')) || null,
      bestOf: wentToThree ? 5 : 3,
    },
    players,
    pairings,
    finished: attribute(root, 'status') === CLOSED,
  };
}
