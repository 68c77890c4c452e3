/** How a player's device reaches a room. It is the same in either edition's page, and opens none of its data. */
import type { SeatLink, TableLink } from '../../host/room/links.js';
import { dialSeat, joinTable } from '../../host/room/phone.js';
import { openCarrier } from '../../mqtt/index.js';
import { remembered } from '../data/observable.js';
import { relayedSeats } from './relayed-seats.js';
import { socketCarrier } from './served/socket-carrier.js';

/** Has a connection tried again at once when the device wakes or gets its network back. Returns how to close it. */
function keepAwake(connection: { wake(): void; close(): void }): () => void {
  const wake = () => document.hidden || connection.wake();
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', wake);
  return () => {
    document.removeEventListener('visibilitychange', wake);
    removeEventListener('online', wake);
    connection.close();
  };
}

/** Until what it returns is called, whoever follows this seat does so through its relays. */
export function relaySeat(link: SeatLink, listener: Parameters<typeof dialSeat>[2]): () => void {
  const dialer = dialSeat(link, openCarrier, listener);
  const close = keepAwake(dialer);
  relayedSeats.set(link.token, dialer);
  return () => {
    relayedSeats.delete(link.token);
    close();
  };
}

/** A link with no relays leads to the server that the page came from. */
export function knock(link: TableLink, listener: Parameters<typeof joinTable>[3]) {
  const carrier = link.relays.length > 0 ? openCarrier : socketCarrier;
  // Read anew each time, since another tab may have written it.
  const stored = () => remembered<string>(`joining.${link.key}`, '');
  const memory = { get: () => stored().get(), set: (text: string) => stored().set(text) };
  const joining = joinTable(link, carrier, memory, listener);
  return { joining, leave: keepAwake(joining) };
}
