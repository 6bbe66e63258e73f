import type { Catalogue } from '../cards/catalogue.ts';
import type { CardSync } from '../cards/sync.ts';
import type { Config } from '../platform/config.ts';
import type { PhoneAddress } from '../platform/phone-address.ts';
import type { RoomServices } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Intermission } from './intermission.ts';

export interface Services extends RoomServices {
  config: Config;
  rooms: Rooms;
  catalogue: Catalogue;
  cardSync: CardSync;
  /** This token makes its bearer an Admin: see control.ts. */
  controlToken: string;
  /** This secret signs the marks of known devices: see http/known-devices.ts. */
  deviceSecret: string;
  pushKey: string;
  phoneAddress: PhoneAddress;
  intermission: Intermission;
  /** Stops all that uses the database, does the work, and starts again on what it then holds. */
  replacingDatabase<Value>(work: () => Promise<Value>): Promise<Value>;
}
