export interface Network {
  /** The adapter's, as the system shows it. */
  name: string;
  url: string;
}

/** `GET /api/networks`. Null and empty unless it is asked on the server's own machine. */
export interface Networks {
  /** The one that QR codes show. */
  publicUrl: string | null;
  /** Likeliest first. */
  networks: Network[];
}
