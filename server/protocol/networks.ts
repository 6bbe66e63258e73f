export interface Network {
  /** This is the adapter's name, as the system shows it. */
  name: string;
  url: string;
}

/**
 * This is the answer to `GET /api/networks`. Its fields are null and empty unless it is asked on
 * the server's own machine. An address that an Admin has set is told to every device.
 */
export interface Networks {
  /** QR codes show this address. */
  publicUrl: string | null;
  /** The likeliest network comes first. */
  networks: Network[];
}

/** This is the answer to `GET` and `PUT /api/admin/address`. */
export interface AddressStatus {
  publicUrl: string | null;
  /** `isFixed` tells whether only the server's settings can change it. */
  isFixed: boolean;
  /** The latest request came through the public address at this time. */
  reachedAt: string | null;
  wifiUrl: string | null;
  /** A tunnel on the server's machine forwards to this address. */
  localUrl: string;
}
