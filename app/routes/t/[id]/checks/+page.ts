export { requireSignIn as load } from '$lib/screens/account/signed-in.ts';
