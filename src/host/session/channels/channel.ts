/**
 * What a way of connecting has to do: carry texts both ways, in order and once each, or else end. All the rest is
 * `Session` at the host's end and `Device` at the other, and `testing/channel-contract.ts` tests the three together.
 */

import type { Problem } from '../../../schema/problem.js';
import type { Dismissal, ServerMessage } from '../../protocol.js';
import type { Refusal } from '../../views/refusal.js';

/** The most that a device may send at once, in bytes. The game master's rulings can erase a whole map and draw another. */
export const MAX_MESSAGE_BYTES = { seat: 64 * 1024, master: 2 * 1024 * 1024 };

export const isTooLarge = (text: string, most: number): boolean =>
  new TextEncoder().encode(text).length > most;

/** The host's way to one device. */
export interface Channel {
  /** The next text is not given until this one has left. It never rejects. */
  send(text: string): void | Promise<void>;
  /** The same for a picture's messages, if it can keep them from delaying the others. */
  sendPicture?(text: string): Promise<void>;
  /** Asks for a sign of life, in a way that needs none of the device's timers: a hidden window's hardly run. */
  probe(): void;
  /** With no reason it is cut off, and what has not left yet is lost. */
  close(reason?: Dismissal): void;
}

/** A device's way to its host, until either closes it. */
export interface Connection {
  send(text: string): void;
  close(): void;
}

export interface ConnectionListener {
  hear(text: string): void;
  closed(reason?: string): void;
}

/** How a device reaches its host, as many times as it takes. */
export interface Dialer {
  /** It calls the listener only after it has returned. */
  connect(listener: ConnectionListener): Connection;
  /** A ping is sent every `ms`, and so many may go unanswered: more at first, since the first view has the whole log. */
  readonly pings?: { readonly ms: number; readonly missed: number; readonly missedAtFirst: number };
  /** What to tell someone whose host has never answered. Without it they just go on waiting. */
  readonly unanswered?: Problem;
  /** The longest wait before connecting again, where trying often would be a burden on others. */
  readonly slowestRetryMs?: number;
  readonly isMaster?: boolean;
}

/** A message as the host writes it: whatever problems it has are a `Refusal`. */
export type Outgoing<Message = ServerMessage> = {
  readonly [Key in keyof Message]: Key extends 'problems' ? Refusal : Message[Key];
};

/** Tells a device why it gets nothing, and closes its channel. */
export async function turnAway(channel: Channel, problems: Refusal): Promise<void> {
  await channel.send(JSON.stringify({ type: 'refused', problems } satisfies Outgoing));
  channel.close('refused');
}
