import { Observable } from '../../data/observable.js';

/** Whether the site is all in the browser's cache, and whether a newer version waits there. */
export const installation = new Observable<'none' | 'offline' | 'update'>('none');

/** A new version is never made to take over: the browser starts it once every window of this one is closed. */
export async function install(): Promise<void> {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  const look = () => {
    const { active, waiting, installing } = registration;
    if (active) installation.set(waiting ? 'update' : 'offline');
    for (const worker of [installing, waiting]) worker?.addEventListener('statechange', look);
  };
  registration.addEventListener('updatefound', look);
  look();
}
