import { Person } from './person.ts';

const admins = new WeakMap<object, Promise<Person>>();

export const adminTokenOf = ({ output }) => /\/admin\/claim\?token=(\S+)/.exec(output)?.[1];

async function claim(server) {
  const person = await Person.withAccount(server, 'Admin');
  await person.post('/api/admin/claim', { token: adminTokenOf(server) });
  return person;
}

/** The printed link works once, so all the tests on a server share its Admin. */
export function adminOf(server) {
  if (!admins.has(server)) admins.set(server, claim(server));
  return admins.get(server);
}

export async function setLocked({ server, username }: Person, locked = true) {
  await (await adminOf(server)).ok('PATCH', `/api/admin/accounts/${username}`, { locked });
}
