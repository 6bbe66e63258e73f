import type { Notices } from '../platform/notices.ts';
import type { Answer } from '../protocol/answers.ts';
import type { Sql } from '../store/connection.ts';
import type { Actor } from '../tournament/access.ts';
import type { AccountChange } from '../tournament/roster/accounts.ts';
import type { Tournament } from '../tournament/state.ts';

/** These services read an Account's Tournaments, and tell them of a change. */
export interface AccountServices {
  sql: Sql;
  notices: Notices;
  rooms: {
    read(id: string): Promise<Tournament | undefined>;
    submit(id: string, change: { command: AccountChange; actor: Actor }): Promise<Answer>;
  };
}
