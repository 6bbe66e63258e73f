import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import type { Person } from '../../support/person.ts';
import { until } from '../../support/socket.ts';

export const SUBSCRIPTION = '/api/me/push-subscription';

/** A browser's side of Web Push. Its address is under a name reserved for examples. */
export class Device {
  static readonly all = new Map<string, Device>();
  endpoint = `https://push.example/${randomUUID()}`;
  keyPair = createECDH('prime256v1');
  keys = {
    p256dh: this.keyPair.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  /** The payloads that the server has tried to send, whatever `answer` made of them. */
  pushes = [];
  answer: (subscription, push, vapid) => Promise<unknown> = async () => 'sent';

  static of(person: Person, language?) {
    return new Device().subscribe(person, language);
  }

  async subscribe(person: Person, language = 'en') {
    Device.all.set(this.endpoint, this);
    await person.ok('PUT', SUBSCRIPTION, { endpoint: this.endpoint, keys: this.keys, language });
    return this;
  }

  get titles() {
    return this.pushes.map(({ title }) => title);
  }

  gets(count = 1) {
    return until(() => this.pushes[count - 1], `push ${count} after ${this.titles}`);
  }
}
