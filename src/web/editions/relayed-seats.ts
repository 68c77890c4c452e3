import type { Dialer } from '../../host/session/channels/channel.js';

/** By token, the seats that this page reaches through relays. Apart from `relays.ts`, which is loaded only for them. */
export const relayedSeats = new Map<string, Dialer>();
