// This module reads the .Tournament files of Konami Tournament Software.
import { refuseValue } from '../format.ts';
import type { ToolEvent, ToolPairing, ToolPlayer } from './convert.ts';
import { all, isTrue, textOf, type Element } from './xml.ts';

/** Missing the cut or losing in it counts as a Drop there, but not here. */
const NO_DROP = ['', 'Active', 'PlayoffCut'];

/** The list pads ids with zeros and the Matches do not. Player 0, a Bye, becomes empty. */
const keyOf = (id: string): string => id.replace(/^0+/, '');

const playerOf = (entry: Element): ToolPlayer => ({
  key: keyOf(textOf(entry, 'Player', 'ID')),
  name: `${textOf(entry, 'Player', 'FirstName')} ${textOf(entry, 'Player', 'LastName')}`,
  dropped: !NO_DROP.includes(textOf(entry, 'DropReason')),
});

function outcomeOf(match: Element, keys: string[], round: number): ToolPairing['outcome'] {
  const status = textOf(match, 'Status');
  const winner = keyOf(textOf(match, 'Winner'));
  // A latecomer's missed Round is a Match that the Bye wins.
  if (keys.length === 1) return status === 'Incomplete' || winner === keys[0] ? 'bye' : 'loss';
  if (status === 'Incomplete') return undefined;
  if (status === 'Draw') return { wins: [0, 0] };
  if (status === 'DoubleLoss') return { wins: [0, 0], forfeits: keys };
  if (status !== 'Winner') refuseValue(`round ${round}`, `"${status}" is not a known outcome`);
  if (!keys.includes(winner))
    refuseValue(`round ${round}`, `winner "${winner}" is not at the table`);
  return { wins: keys.map((key) => Number(key === winner)) };
}

function pairingOf(match: Element): ToolPairing {
  const round = Number(textOf(match, 'Round'));
  const keys = all(match, 'Player').flatMap((player) => keyOf(textOf(player)) || []);
  return {
    round,
    inCut: isTrue(textOf(match, 'PlayoffMatch')),
    table: Number(textOf(match, 'Table')),
    keys,
    outcome: outcomeOf(match, keys, round),
  };
}

export const readKonami = (root: Element): ToolEvent => ({
  settings: {
    name: textOf(root, 'Name'),
    ruleset: 'yugioh',
    location: textOf(root, 'Location', 'Name'),
  },
  players: all(root, 'TournamentPlayers', 'TournPlayer').map(playerOf),
  pairings: all(root, 'Matches', 'TournMatch').map(pairingOf),
  finished: isTrue(textOf(root, 'Finalized')),
});
