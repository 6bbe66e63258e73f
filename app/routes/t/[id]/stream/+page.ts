import type { PageLoad } from './$types';

export const load: PageLoad = () => ({ bare: true });
