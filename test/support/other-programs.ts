// Small files in the shape that other tournament programs write.
const each = (items, write) => items.map(write).join('\r\n');
const NAMES = ['Ada Novak', 'Ben Okafor', 'Zo&#235; Weiß', 'Dee O&apos;Hara', 'Eli Roth'];
const people = (write, count = NAMES.length) =>
  each(Array.from({ length: count }), (_, i) => write(i + 1, ...NAMES[i % 5].split(' ')));

/** A flight is `{ category, players, rounds }`; a Round is `[type, ...[outcome, ...players]]`. */
export function tomFile(
  flights,
  { stage = 5, count = 5, dropped = [], disqualified = [], born = {} } = {},
) {
  const match = ([outcome, ...ids], i) => `<match outcome="${outcome}">
    ${each(ids, (id, seat) => `<player${ids.length > 1 ? seat + 1 : ''} userid="70${id}"/>`)}
    <tablenumber>${ids.length > 1 ? 11 + i : 0}</tablenumber></match>`;
  const round = ([type, ...matches], i) =>
    `<round number="${i + 1}" type="${type}"><matches>${each(matches, match)}</matches></round>`;
  const pod = ({ category, players, rounds }) => `<pod category="${category}">
    <subgroups><subgroup><players>${each(players, (id) => `<player userid="70${id}"/>`)}</players></subgroup></subgroups>
    <rounds>${each(rounds, round)}</rounds></pod>`;
  const player = (id, first, last) => `<player userid="70${id}">
    <firstname>${first}</firstname><lastname>${last}</lastname><birthdate>02/27/${born[id] ?? 2012}</birthdate>
    ${dropped.includes(id) ? '<dropped><status>1</status></dropped>' : ''}
    ${disqualified.includes(id) ? '<dropped><status>2</status></dropped>' : ''}</player>`;
  return `<?xml version="1.0" encoding="UTF-8"?><tournament type="3" stage="${stage}">
    <data><name>Spring Cup</name><city>Bremen</city><startdate>10/03/2026</startdate><roundtime>30</roundtime></data>
    <players>${people(player, count)}</players><pods>${each(flights, pod)}</pods>
    <finalsoptions><categorycut key="2"><cut>4</cut></categorycut></finalsoptions></tournament>`;
}

/** A Match is `[round, player, player, status, winner, inCut?]`. */
export function konamiFile(matches, finalized = 'True') {
  const player = (id, first, last) => `<TournPlayer>
    <Player><ID>000${id}</ID><FirstName>${first}</FirstName><LastName>${last}</LastName></Player>
    <DropReason>${['Active', 'PlayoffCut', 'PlayoffCut', 'Drop', 'PlayoffCut'][id - 1]}</DropReason></TournPlayer>`;
  const match = ([round, a, b, status, winner, inCut], i) => `<TournMatch>
    <Player>${a}</Player><Player>${b}</Player><Round>${round}</Round><Status>${status}</Status>
    <Table>${i + 1}</Table><Winner>${winner}</Winner><PlayoffMatch>${inCut ? 'True' : 'False'}</PlayoffMatch></TournMatch>`;
  return `\ufeff<?xml version="1.0" encoding="utf-8"?><Tournament><Name>Duel &amp; Dine</Name>
    <Finalized>${finalized}</Finalized><TournamentPlayers>${people(player)}</TournamentPlayers>
    <Matches>${each(matches, match)}</Matches></Tournament>`;
}

/** A Round is a list of `[outcome, person, opponent, won, lost, drawn]`. Person 6 is the judge. */
export function werFile(rounds, { status = 8, cutFrom = 0 } = {}) {
  const match = ([outcome, person, opponent, won, lost, drawn = 0]) =>
    `<match person="${person}" ${opponent ? `opponent="${opponent}"` : ''} outcome="${outcome}" win="${won}" loss="${lost}" draw="${drawn}" winbydrop="False" />`;
  return `<event title="Modern Night " format="MODERN" status="${status}" numberofrounds="3" playoffstartround="${cutFrom}">
    <participation>${people((id, first, last) => `<person id="${id}" first="${first}" last="${last}" />`, 6)}
    ${people((id) => `<team status="${id === 4 ? 3 : 2}"><member person="${id}" /></team>`)}
    <role cd="JG" type="PA"><ref person="6" /></role></participation>
    <matches>${each(rounds, (matches, i) => `<round number="${i + 1}">${each(matches, match)}</round>`)}</matches></event>`;
}
