#!/usr/bin/env node
// The server is imported only by the verbs that need it, so that the others start at once.
import { Command, Option } from 'commander';
import { createRequire } from 'node:module';
import type { Config } from '../config.ts';
import { StartupError } from '../startup-error.ts';
import { addCardVerbs } from './card-verbs.ts';
import { withNetworkOptions, withServiceOptions, withStorageOptions } from './options.ts';
import { addRecordVerbs } from './record-verbs.ts';

const { version } = createRequire(import.meta.url)('tablecall/package.json');

const program = new Command('tablecall')
  .description('Runs card game tournaments.')
  .version(version)
  .showHelpAfterError('Add --help for more.');

withServiceOptions(withStorageOptions(withNetworkOptions(program.command('serve'))))
  .description('run the server')
  .addOption(new Option('--dev', 'serve the app from its sources').hideHelp())
  .action(async (config: Config) => {
    const { greeting, runServer } = await import('./run-server.ts');
    console.log(greeting(await runServer(config)));
  });

withNetworkOptions(program.command('demo'))
  .description('run an event of simulated players on a scratch database')
  .action(async (config: Config) => {
    const { runDemo } = await import('./demo.ts');
    await runDemo(config);
  });

addRecordVerbs(program);
addCardVerbs(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
