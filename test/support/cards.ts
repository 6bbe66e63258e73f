// Invented cards in Scryfall's form, and a stand-in for its bulk data API.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { formatIds } from '../../engine/index.ts';
import { adminOf } from './admin.ts';

const everywhere = (legality) => Object.fromEntries(formatIds.map((id) => [id, legality]));

export const printing = (name, { legalities = {}, colors = '', ...fields } = {}) => ({
  object: 'card',
  oracle_id: `oracle ${name}`,
  name,
  layout: 'normal',
  type_line: 'Creature — Elf',
  oracle_text: '',
  mana_cost: `{1}${[...colors].map((color) => `{${color}}`).join('')}`,
  cmc: 1 + colors.length,
  color_identity: [...colors],
  legalities: { ...everywhere('legal'), a_format_of_next_year: 'suspended', ...legalities },
  ...fields,
});

const legend = (name, colors, oracle_text = '', fields = {}) =>
  printing(name, { colors, oracle_text, type_line: 'Legendary Creature — Elf', ...fields });

const basic = (name, colors) =>
  printing(name, { colors, type_line: `Basic Land — ${name}`, mana_cost: '', cmc: 0 });

const faces = (layout, front, back, fields = {}) =>
  printing(`${front} // ${back}`, {
    layout,
    card_faces: [front, back].map((name) => ({ name, type_line: 'Instant', mana_cost: '{1}' })),
    ...fields,
  });

export const CARDS = [
  printing('Spark Jolt', {
    oracle_id: 'a token',
    layout: 'token',
    legalities: everywhere('not_legal'),
  }),
  faces('prepare', 'Keen Scholar', 'Spark Jolt'),
  printing('Spark Jolt', { colors: 'R', type_line: 'Instant', set: 'abc', collector_number: '7' }),
  printing('Spark Jolt', { colors: 'R', type_line: 'Instant', lang: 'de', printed_name: 'Stoß' }),
  printing('Hard Shove', { lang: 'de', printed_name: 'Stoß', set: 'abc', collector_number: '8' }),
  printing('Moss Walker', { colors: 'G', flavor_name: 'Giant Lizard King' }),
  printing('Moss Walker', { colors: 'G', set: 'dom', collector_number: '9' }),
  printing('A-Moss Walker', { colors: 'G', set: 'dom', collector_number: 'A-9' }),
  printing("Æther Dûl's Vault", { type_line: 'Artifact' }),
  faces('split', 'Ebb', 'Flow'),
  faces('split', 'Dusk Bell', 'Dawn Bell', { keywords: ['Aftermath'] }),
  faces('transform', 'Quiet Monk', 'Loud Wolf'),
  basic('Forest', 'G'),
  basic('Mountain', 'R'),
  printing('Old Relic', { legalities: { modern: 'not_legal', vintage: 'restricted' } }),
  printing('Broken Ring', { legalities: { modern: 'banned', commander: 'banned' } }),
  printing('Fresh Spoiler', { legalities: { pauper: undefined } }),
  printing('Endless Mice', {
    oracle_text: 'A deck can have any number of cards named Endless Mice.',
  }),
  printing('Seven Geese', { oracle_text: 'A deck can have up to seven cards named Seven Geese.' }),
  ...[1, 2, 3, 4].map((n) => printing(`Changer ${'ABCD'[n - 1]}`, { game_changer: true })),
  printing('Scorched World', { type_line: 'Sorcery', oracle_text: 'Destroy all lands.' }),
  printing('Stolen Hour', {
    type_line: 'Sorcery',
    oracle_text: 'Take an extra turn after this one.',
  }),
  legend('Ilsa, Grove Queen', 'G'),
  legend('Tyrant Oak', 'G', '', { legalities: { duel: 'restricted' } }),
  legend('Ash Twin', 'R', 'Haste\nPartner (You can have two commanders if both have partner.)'),
  legend('Elm Twin', 'G', 'Partner (You can have two commanders if both have partner.)'),
  legend('Left Scout', 'G', 'Partner—Scouts (You can have two commanders if both have this.)'),
  legend('Right Scout', 'G', 'Partner—Scouts (You can have two commanders if both have this.)'),
  legend('Rider', 'G', 'Partner with Steed (When this creature enters, search.)'),
  legend('Steed', 'G', 'Partner with Rider (When this creature enters, search.)'),
  legend('Orphan Bard', 'G', 'Choose a Background (You can have a Background too.)'),
  legend('Raised by Owls', 'R', '', { type_line: 'Legendary Enchantment — Background' }),
  legend('Loyal Nurse', 'G', "Doctor's companion (You can have two commanders.)"),
  legend('The Last Doctor', 'R', '', { type_line: 'Legendary Creature — Time Lord Doctor' }),
  legend('Wren, Wanderer', 'G', '', { type_line: 'Legendary Planeswalker — Wren' }),
  legend('Lord Fern', 'G', 'Lord Fern can be your commander.', {
    type_line: 'Legendary Planeswalker — Fern',
  }),
  legend('Iron Cart', '', '', { type_line: 'Legendary Artifact — Vehicle' }),
  legend('Tame Otter', 'G', 'Companion — Your starting deck is tidy.'),
  legend('Lutri, the Spellchaser', 'G', 'Companion — Your starting deck is varied.'),
];

export const jsonLines = (cards) => cards.map((card) => `${JSON.stringify(card)}\n`).join('');

export async function loadCards(server, cards = CARDS) {
  return (await adminOf(server)).ok('PUT', '/api/admin/cards', gzipSync(jsonLines(cards)));
}

/** Serves `file` as Scryfall does. `send` may be replaced, to let a download go wrong. */
export class MockScryfall {
  updatedAt = '2026-07-31T21:10:28.315+00:00';
  file = gzipSync(jsonLines(CARDS));
  /** The type of each file that was fetched. */
  downloads: string[] = [];
  send = (response) => response.end(this.file);
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const mock = new MockScryfall();
    await once(mock.#server.listen(0, '127.0.0.1').unref(), 'listening');
    return mock;
  }

  get url() {
    return `http://127.0.0.1:${this.#server.address().port}/bulk-data`;
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  #answer({ url, headers }, response) {
    if (!headers['user-agent']?.startsWith('Tablecall/') || !headers.accept) {
      return response.writeHead(400).end();
    }
    const [, type] = /^\/bulk-data\/(\w+)\.jsonl\.gz$/.exec(url) ?? [];
    if (type) {
      this.downloads.push(type);
      return this.send(response);
    }
    if (url !== '/bulk-data') return response.writeHead(404).end();
    const data = ['rulings', 'oracle_cards', 'default_cards', 'all_cards'].map((type) => ({
      object: 'bulk_data',
      type,
      updated_at: this.updatedAt,
      jsonl_download_uri: `${this.url}/${type}.jsonl.gz`,
      compressed_size: this.file.length,
    }));
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ object: 'list', has_more: false, data }));
  }
}
