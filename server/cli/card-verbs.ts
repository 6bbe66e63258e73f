import type { Command } from 'commander';
import type { SyncOptions } from '../cards/sync-verb.ts';
import { cardSyncOption, withStorageOptions } from './options.ts';

export function addCardVerbs(program: Command): void {
  const cards = program.command('cards').description('manage the card catalogue');
  withStorageOptions(cards.command('sync'))
    .description('load the cards from Scryfall, or from one of its bulk files')
    .argument('[file]', 'JSON Lines, gzipped or not')
    .addOption(cardSyncOption().hideHelp())
    .action(async (file: string | undefined, options: SyncOptions) => {
      const { syncCards } = await import('../cards/sync-verb.ts');
      await syncCards(file, options);
    });
}
