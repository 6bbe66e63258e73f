export { requireSignIn as load } from '$lib/account/signed-in.ts';
