export interface Network {
  /** This is the adapter's name, as the system shows it. */
  name: string;
  url: string;
}

/**
 * This is the answer to `GET /api/networks`. Its fields are null and empty unless it is asked on
 * the server's own machine.
 */
export interface Networks {
  /** QR codes show this address. */
  publicUrl: string | null;
  /** The likeliest network comes first. */
  networks: Network[];
}
