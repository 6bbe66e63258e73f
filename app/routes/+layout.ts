import { read } from '$lib/shared/api/client.ts';
import type { Me } from '$protocol/answers.ts';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async ({ fetch }) => ({ me: await read<Me>(fetch, '/api/me') });
