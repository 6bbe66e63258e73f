#!/usr/bin/env node
// The server is imported only by the verbs that need it, so that the others start at once.
import { Command, Option } from 'commander';
import type * as Backups from '../backup/verbs.ts';
import type { Config } from '../platform/config.ts';
import { VERSION } from '../platform/package-root.ts';
import { StartupError } from '../platform/startup-error.ts';
import { addCardVerbs } from './card-verbs.ts';
import type { Storage } from '../store/database.ts';
import {
  withNetworkOptions,
  withOperatingOptions,
  withServiceOptions,
  withStorageOptions,
} from './options.ts';
import { addRecordVerbs } from './record-verbs.ts';

const backups = (): Promise<typeof Backups> => import('../backup/verbs.ts');

const program = new Command('tablecall')
  .description('Runs card game tournaments.')
  .version(VERSION)
  .showHelpAfterError('Add --help for more.');

const servingVerb = (name: string): Command =>
  [withNetworkOptions, withStorageOptions, withServiceOptions, withOperatingOptions].reduce(
    (command, withOptions) => withOptions(command),
    program.command(name),
  );

servingVerb('serve')
  .description('run the server')
  .addOption(new Option('--dev', 'serve the app from its sources').hideHelp())
  .action(async (config: Config) => {
    const { greeting, runServer } = await import('./run-server.ts');
    console.log(greeting(await runServer(config)));
  });

servingVerb('open')
  .description('open the running server in the browser, or run one first on any free port')
  .action(async (config: Config, verb: Command) => {
    const { open } = await import('./open.ts');
    await open(config, verb.getOptionValueSource('port') !== 'default');
  });

withNetworkOptions(program.command('demo'))
  .description('run an event of simulated players on a scratch database')
  .action(async (config: Config) => {
    const { runDemo } = await import('./demo.ts');
    await runDemo(config);
  });

withStorageOptions(program.command('backup'))
  .description('write the whole database to a file, also while the server runs')
  .argument('<file>')
  .action(async (file: string, where: Storage) => (await backups()).backUp(file, where));

withStorageOptions(program.command('restore'))
  .description('fill the database from a backup; its server must be stopped')
  .argument('<file>')
  .option('--replace', 'discard what the database holds')
  .action(async (file: string, where: Storage) => (await backups()).restore(file, where));

addRecordVerbs(program);
addCardVerbs(program);

try {
  await program.parseAsync();
} catch (error) {
  // The system's own errors, as of a folder that cannot be written, name their cause and path.
  const isMendable =
    error instanceof StartupError || (error instanceof Error && 'syscall' in error);
  console.error(isMendable ? error.message : error);
  process.exit(1);
}
