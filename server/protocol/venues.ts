// A Venue is the store that an Account runs its events in.

export const VENUE_LIMITS = {
  logoKilobytes: 256,
  logoPixels: 1_024,
  /** The Wi-Fi standard sets these two. */
  wifiNameBytes: 32,
  wifiPasswordLength: 64,
} as const;

/** A Brand is the part of a Venue that every viewer of its Tournaments sees. */
export interface Brand {
  name: string;
  /** The colour is written as #rrggbb. */
  colour: string | null;
  logoPath: string | null;
}

export interface Wifi {
  name: string;
  /** The password is empty for an open network. */
  password: string;
}

/** This is the answer to `GET /api/me/venue`. */
export interface OwnVenue extends Brand {
  wifi: { name: string; hasPassword: boolean } | null;
}

/** `GET /api/tournaments/:id/way-in` answers with what only those in the room may read. */
export interface WayIn {
  /** The brand comes along, so that an open screen follows a change of it. */
  brand: Brand | null;
  wifi: Wifi | null;
  /** The code opens the Tournament at `/j`. A private or finished Tournament has none. */
  code: string | null;
  /** The check-in code is for screens. A poster can hang for days, and be photographed. */
  checkInCode: string | null;
}
