// A hall shares one address, so anybody in it could use up the guesses at an Organizer's password.
// A device that has been signed in under a name keeps a mark of that, and has guesses of its own.
import type { Request, Response } from 'express';
import { signature } from '../platform/digest.ts';
import { nameKey } from '../tournament/view/names.ts';
import type { Services } from './services.ts';
import { deviceMarks, rememberDeviceMark } from './cookies.ts';

const MARK_LENGTH = 20;

const markFor = ({ deviceSecret }: Services, username: string): string =>
  signature(deviceSecret, nameKey(username)).slice(0, MARK_LENGTH);

export const knowsDevice = (services: Services, request: Request, username: string): boolean =>
  deviceMarks(request).includes(markFor(services, username));

export const markDevice = (services: Services, response: Response, username: string): void =>
  rememberDeviceMark(response, markFor(services, username));
