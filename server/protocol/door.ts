// The waiting list and check-in, as the wire has them.
import { reason } from './reason.ts';

export const CHECK_IN_CODE_LENGTH = 5;

/** A Waiter is somebody on the waiting list, who is not yet a Participant. */
export interface ListedWaiter {
  ticket: number;
  name: string;
  account: boolean;
}

export const doorRefusals = {
  'already-waiting': reason(409, 'You are on the waiting list already.'),
  'not-waiting': reason(409, 'Nobody of that ticket is on the waiting list.'),
  'waiting-list-full': reason(409, 'The waiting list is full too.'),
  'no-check-in': reason(409, 'This Tournament has no check-in.'),
  'wrong-check-in-code': reason(422, 'That is not the code on the venue screen.'),
  'absent-in-fixed-field': reason<{ name: string }>(
    409,
    (d) =>
      `${d.name} has not checked in, and this system takes no latecomers. Tick or remove them.`,
  ),
};
