import { serverTime } from '$lib/live/server-time.svelte.ts';
import { request } from '$lib/shared/api/client.ts';
import { sendCommand } from '$lib/shared/api/commands.ts';
import { Polled } from '$lib/shared/venue/polled.svelte.ts';
import { WALL_COLOURS, type WallSetup } from '$protocol/walls.ts';

const PATH = '/api/me/wall';
const READ_EVERY_MS = 3_000;

/** Holds the signed-in Account's Wall, and keeps it fresh while the page is shown. */
export class OwnWall {
  readonly #polled: Polled<WallSetup>;
  readonly #time: { now: number };

  constructor(first: WallSetup) {
    this.#polled = new Polled(first, () => PATH, READ_EVERY_MS);
    this.#time = serverTime(() => this.setup.now);
  }

  get setup(): WallSetup {
    return this.#polled.value;
  }

  get now(): number {
    return this.#time.now;
  }

  get count(): number {
    return this.setup.tournaments.length + this.setup.clocks.length;
  }

  get isFull(): boolean {
    return this.count >= WALL_COLOURS.length;
  }

  async change(method: Parameters<typeof request>[0], under: string, body?: object): Promise<void> {
    this.#polled.set(await request<WallSetup>(method, PATH + under, body));
  }

  async setTables(
    id: string,
    settings: { firstTable: number; lastTable: number | null },
  ): Promise<void> {
    await sendCommand(id, { type: 'updateSettings', settings });
    await this.#polled.read();
  }
}
