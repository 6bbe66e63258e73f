import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.ts';
import { preloading } from './server.ts';

const HARDWARE = 'a4:b1:c1:00:00:01';

/** A Windows laptop with all that users install. The Wi-Fi comes last, as it often does. */
export const WINDOWS = {
  'Ethernet 2': ['192.168.56.1/24', '0a:00:27:00:00:0c'],
  'VMware Network Adapter VMnet8': ['192.168.139.1/24', '00:50:56:c0:00:08'],
  NordLynx: ['10.5.0.2/16', '00:00:00:00:00:00'],
  'Ethernet 3': ['10.20.30.40/24', '00:05:9a:3c:7a:00'],
  'Wi-Fi': ['192.168.178.23/24'],
};

/** The network adapters of a server that is started with `env`. It listens on loopback all the same. */
export class TestAdapters {
  #file = join(scratchFolder(), 'adapters.json');
  env = {
    NODE_OPTIONS: preloading(`
      import { readFileSync } from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      import { Server } from 'node:net';
      import os from 'node:os';
      os.networkInterfaces = () => JSON.parse(readFileSync(${JSON.stringify(this.#file)}));
      const { address } = Server.prototype;
      Server.prototype.address = function () {
        return { ...address.call(this), address: '0.0.0.0' };
      };
      syncBuiltinESMExports();`),
  };

  /** By name: the address with its prefix length, and the MAC unless it is real hardware's. */
  set(adapters: Record<string, string[]>) {
    const entries = Object.entries(adapters).map(([name, [cidr, mac = HARDWARE]]) => [
      name,
      [{ address: cidr.split('/')[0], cidr, mac, family: 'IPv4', internal: false }],
    ]);
    writeFileSync(this.#file, JSON.stringify(Object.fromEntries(entries)));
    return this;
  }
}
