import { request, RequestFailed } from '$lib/shared/api/client.ts';
import { m } from '$lib/paraglide/messages.js';
import { getLocale } from '$lib/paraglide/runtime.js';

const PATH = '/api/me/push-subscription';

export const obstacleTexts = {
  insecure: m.push_insecure,
  'install-first': m.push_install_first,
  unsupported: m.push_unsupported,
  blocked: m.push_blocked,
};

type Obstacle = keyof typeof obstacleTexts;

function obstacle(): Obstacle | undefined {
  if (!isSecureContext) return 'insecure';
  if (!('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator)) {
    // Safari on iOS has this property, and it is true once opened from the Home Screen.
    return Reflect.get(navigator, 'standalone') === false ? 'install-first' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'blocked' : undefined;
}

async function existingSubscription(): Promise<PushSubscription | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

/** The browser hands back the subscription it has, unless that was made for another key. */
async function subscribe(applicationServerKey: string): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const ask = (): Promise<PushSubscription> =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const subscription = await ask().catch(async (failure: DOMException) => {
    if (failure.name !== 'InvalidStateError') throw failure;
    await (await existingSubscription())?.unsubscribe();
    return ask();
  });
  await request('PUT', PATH, { ...subscription.toJSON(), language: getLocale() });
}

/** Tracks whether this browser gets the signed-in Account's pushes. */
class PushDevice {
  /** The state is undefined until `renew` has looked. */
  state: Obstacle | 'on' | 'off' | undefined = $state();

  /** The server forgets a subscription with its sign-in, and words pushes in its language. */
  async renew(pushKey: string): Promise<void> {
    try {
      const isSubscribed = !obstacle() && (await existingSubscription());
      if (isSubscribed) await subscribe(pushKey);
      this.state = obstacle() ?? (isSubscribed ? 'on' : 'off');
    } catch {
      // Turning pushes on by hand then says what is wrong.
      this.state = 'off';
    }
  }

  async turnOn(pushKey: string): Promise<void> {
    if ((await Notification.requestPermission()) !== 'granted') {
      this.state = obstacle() ?? 'off';
      return;
    }
    await subscribe(pushKey).catch((failure) => {
      throw failure instanceof RequestFailed ? failure : new RequestFailed(m.push_failed());
    });
    this.state = 'on';
  }

  async turnOff(): Promise<void> {
    const subscription = await existingSubscription();
    if (subscription) await request('DELETE', PATH, { endpoint: subscription.endpoint });
    await subscription?.unsubscribe();
    this.state = 'off';
  }
}

export const pushDevice = new PushDevice();
