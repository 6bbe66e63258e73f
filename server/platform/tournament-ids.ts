import { READABLE, readableCode } from './readable-code.ts';

const LENGTH = 10;
const ID = new RegExp(`^[${READABLE}]{${LENGTH}}$`);

export const newTournamentId = (): string => readableCode(LENGTH);

export const isTournamentId = (text: string): boolean => ID.test(text);
