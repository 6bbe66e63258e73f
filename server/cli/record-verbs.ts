import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import {
  EngineError,
  finalPlaces,
  pairNextRound,
  standings,
  type TournamentRecord,
} from '../../engine/index.ts';
import { pairingText, standingsText } from './record-text.ts';

const RECORD_HELP = `
FILE is a Tournament record as UTF-8 JSON, such as a server gives at
/api/tournaments/ID/record:

  { "ruleset": "mtr", "tableSize": 2, "seed": "friday",
    "participants": [{ "id": "Ada" }, { "id": "Ben" }, { "id": "Cy" }],
    "rounds": [{ "matches": [{ "seats": ["Ada", "Ben"], "wins": [2, 1] }], "byes": ["Cy"] }] }`;

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'this is not UTF-8 text: save it as UTF-8',
};

class UnreadableError extends Error {}

async function readRecord(file: string): Promise<TournamentRecord> {
  try {
    const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file));
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)) as TournamentRecord;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const notJson = `this is not JSON: ${message.replace(/\p{Cc}+/gu, ' ')}`;
    throw new UnreadableError(
      READ_PROBLEMS[code] ?? (error instanceof SyntaxError ? notJson : message),
    );
  }
}

/** Prints what `answer` makes of the record, or says what is wrong with it and exits with 1. */
async function print(file: string, answer: (record: TournamentRecord) => string): Promise<void> {
  try {
    console.log(answer(await readRecord(file)));
  } catch (error) {
    if (!(error instanceof EngineError || error instanceof UnreadableError)) throw error;
    console.error(`${file === '-' ? 'standard input' : file}: ${error.message}`);
    process.exitCode = 1;
  }
}

function addVerb(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<FILE>', 'a Tournament record, or - for standard input')
    .option('--json', "print the engine's result as JSON")
    .addHelpText('after', RECORD_HELP);
}

const toJson = (value: unknown): string => JSON.stringify(value, null, 2);

/** Adds the verbs `standings` and `pair`, which need only the engine. */
export function addRecordVerbs(program: Command): void {
  addVerb(program, 'standings', 'print the standings of a Tournament record')
    .option('--places', 'order by how far each came in the cut or elimination')
    .action((file: string, options: { json?: boolean; places?: boolean }) =>
      print(file, (record) => {
        const rows = options.places ? finalPlaces(record) : standings(record);
        return options.json ? toJson(rows) : standingsText(record, rows);
      }),
    );

  addVerb(program, 'pair', 'print the next Round of a Tournament record; the file is not changed')
    .option('--seed <text>', "draw from this in place of the record's seed")
    .option(
      '--absent <id>',
      'leave a Participant out of this Swiss Round; repeat it for more',
      (id: string, ids: string[] = []) => [...ids, id],
    )
    .action((file: string, options: { json?: boolean; seed?: string; absent?: string[] }) =>
      print(file, (record) => {
        const pairing = pairNextRound(record, { seed: options.seed, absent: options.absent });
        return options.json ? toJson(pairing) : pairingText(record, pairing);
      }),
    );
}
