export { leaveIfSignedIn as load } from '$lib/account/signed-in.ts';
