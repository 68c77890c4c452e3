import { precacheAndRoute } from 'workbox-precaching';

// The build puts every file of the site here.
precacheAndRoute(import.meta.env.FILES);

// So that the first visit, too, goes on working offline.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
