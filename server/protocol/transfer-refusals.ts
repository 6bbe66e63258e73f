import { reason } from './reason.ts';

type OfRound = {
  round: number;
};
type AtTable = OfRound & { table: number };

export const transferRefusals = {
  'import-empty': reason(400, 'The file is empty.'),
  'import-too-large': reason<{ megabytes: number }>(
    413,
    (d) => `The file is larger than ${d.megabytes} MB, or has more parts than any Tournament.`,
  ),
  'import-not-utf8': reason(400, 'The file is not text in UTF-8. Use it as its program saved it.'),
  'import-unknown-format': reason(
    422,
    "This is no file of Tablecall, Pokémon TOM, Konami's software or WER. A list of players is added at the desk.",
  ),
  'import-standings-only': reason(
    422,
    'This file holds standings and no pairings. Create a Tournament and add its players at the desk: from a CSV file, or pasted.',
  ),
  'import-broken': reason<{ problem: string }>(
    400,
    (d) => `The file is damaged or cut off: ${d.problem}`,
  ),
  'import-entities': reason(422, 'The file has a DOCTYPE or declares XML entities.'),
  'import-newer-version': reason<{ version: number }>(
    422,
    (d) => `The file is in format version ${d.version}, of a newer Tablecall. Update this one.`,
  ),
  'import-bad-value': reason<{ field: string; problem: string }>(
    422,
    (d) => `The file has a wrong value at ${d.field}: ${d.problem}`,
  ),
  'import-no-players': reason(422, 'The file holds neither players nor pairings.'),
  'import-teams': reason(422, 'Team events of other programs cannot be imported.'),
  'import-id-twice': reason<{ id: string }>(422, (d) => `Two players have the id ${d.id}.`),
  'import-unknown-player': reason<OfRound & { id: string }>(
    422,
    (d) => `Round ${d.round} names the id ${d.id}, which no player in the file has.`,
  ),
  'import-seated-twice': reason<OfRound & { name: string }>(
    422,
    (d) => `${d.name} is in Round ${d.round} twice.`,
  ),
  'import-table-twice': reason<AtTable>(422, (d) => `Round ${d.round} has table ${d.table} twice.`),
  'import-impossible-match': reason<AtTable>(
    422,
    (d) => `Round ${d.round}, table ${d.table}: its Seats or its Result are not possible.`,
  ),
  'import-result-missing': reason<AtTable>(
    422,
    (d) => `Round ${d.round} is over, but table ${d.table} has no settled Result.`,
  ),
  'import-round-missing': reason<OfRound>(
    422,
    (d) => `Round ${d.round} is missing, though a later one is there.`,
  ),
  'import-round-misplaced': reason<OfRound>(
    422,
    (d) => `Round ${d.round} does not fit the Tournament's plan, status or other Rounds.`,
  ),
  'import-impossible-cut': reason<OfRound>(
    422,
    (d) => `The bracket is not possible: Round ${d.round} does not follow from what came before.`,
  ),
};
