// Each list is a whole deck of made-up cards that breaks no rule.
const numbered = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
const word = (i) => `${'BCDFGHKLMNPRSTV'[i % 15]}${['ola', 'uri', 'ane'][Math.floor(i / 15)]}`;

export const POKEMON = `Pokémon: 2
4 Emberpup ex SVI 12
4 Tidalfin PR-SV 47 PH

Trainer: 10
${numbered(10, (i) => `4 ${word(i)}'s Map PAL ${100 + i}`)}

Energy: 1
12 Basic {R} Energy SVE 2

Total Cards: 60`;

export const YUGIOH = `Main Deck:
${numbered(14, (i) => `3x D/D ${word(i)}`)}
Extra Deck:
2x Number 9: Vault
Side Deck:
1x Glider #7`;

export const YDK = `#created by somebody
#main
${numbered(42, (i) => 1234500 + Math.floor(i / 3))}
#extra
99887766
99887766
!side
483
`;

export const LORCANA = numbered(15, (i) => `4 ${word(i)} - Brave Sailor`);

export const ARMY = '  ++ Patrol [500 pts] ++\r\n\r\n# Captain\n\t• 10x Guards <b>\n\n';
