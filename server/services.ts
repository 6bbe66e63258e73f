import type { Catalogue } from './cards/catalogue.ts';
import type { CardSync } from './cards/sync.ts';
import type { Config } from './config.ts';
import type { PhoneAddress } from './phone-address.ts';
import type { RoomServices } from './rooms/room.ts';
import type { Rooms } from './rooms/rooms.ts';

/** What the routes work with. */
export interface Services extends RoomServices {
  config: Config;
  rooms: Rooms;
  catalogue: Catalogue;
  cardSync: CardSync;
  /** Makes its bearer an Admin: see control.ts. */
  controlToken: string;
  /** See http/known-devices.ts. */
  deviceSecret: string;
  pushKey: string;
  phoneAddress: PhoneAddress;
}
