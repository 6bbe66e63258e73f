import { InvalidArgumentError, Option, type Command } from 'commander';
import { isIP } from 'node:net';
import { originIn } from '../platform/addresses.ts';

function port(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) {
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  }
  return Number(text);
}

function origin(text: string): string {
  if (text === '') return text;
  const url = originIn(text);
  if (!url) {
    throw new InvalidArgumentError('Give an address with no path, such as https://cup.example.');
  }
  return url;
}

/** Express would take a count of proxies, such as 1, for an address, and trust nobody. */
function proxies(text: string): string {
  const isProxy = (one: string): boolean =>
    /^(loopback|linklocal|uniquelocal)$/.test(one) || isIP(one.replace(/\/.+/, '')) > 0;
  if (text !== '' && !text.split(',').every((one) => isProxy(one.trim()))) {
    throw new InvalidArgumentError(
      'Give addresses, subnets, loopback or uniquelocal, with commas.',
    );
  }
  return text;
}

export const withNetworkOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--port <number>', 'the port for pages, API and sockets')
        .env('PORT')
        .default(3000)
        .argParser(port),
    )
    .addOption(
      new Option('--host <address>', 'the interface to listen on (default: all)').env('HOST'),
    )
    .addOption(
      new Option('--public-url <url>', 'the address that links and QR codes use')
        .env('PUBLIC_URL')
        .argParser(origin),
    )
    .addOption(
      new Option('--trust-proxy <addresses>', 'whose X-Forwarded headers to believe')
        .env('TRUST_PROXY')
        .default('loopback')
        .argParser(proxies),
    );

export const withStorageOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--data-dir <folder>', 'where the embedded database lives')
        .env('DATA_DIR')
        .default('data'),
    )
    .addOption(
      new Option('--database-url <url>', 'a Postgres server to use instead').env('DATABASE_URL'),
    );

function onOrOff(text: string): boolean {
  if (!/^(on|off|)$/i.test(text)) throw new InvalidArgumentError('It is either on or off.');
  return text.toLowerCase() !== 'off';
}

export const cardSyncOption = (): Option =>
  new Option('--card-sync <on|off>', 'keep the card catalogue fresh from Scryfall')
    .env('CARD_SYNC')
    .default(true, 'on')
    .argParser(onOrOff);

export const withServiceOptions = (command: Command): Command =>
  command
    .addOption(cardSyncOption())
    .addOption(
      new Option('--vapid-public-key <key>', 'for Web Push (default: generated)').env(
        'VAPID_PUBLIC_KEY',
      ),
    )
    .addOption(
      new Option('--vapid-private-key <key>', 'for Web Push (default: generated)').env(
        'VAPID_PRIVATE_KEY',
      ),
    )
    .addOption(
      new Option('--vapid-subject <url>', 'a mailto: or https: contact for push services').env(
        'VAPID_SUBJECT',
      ),
    );

export const withOperatingOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--redis-url <url>', 'a Redis through which processes share the rooms').env(
        'REDIS_URL',
      ),
    )
    .addOption(
      new Option(
        '--process-name <name>',
        "with Redis: this process's path at the proxy, such as p1",
      ).env('PROCESS_NAME'),
    )
    .addOption(
      new Option('--metrics-token <token>', 'the bearer token that opens /metrics').env(
        'METRICS_TOKEN',
      ),
    )
    .addOption(
      new Option('--log-level <level>', '"debug" logs every request')
        .env('LOG_LEVEL')
        .choices(['debug', 'info', 'warn', 'error'])
        .default('info'),
    );
