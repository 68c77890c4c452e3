/**
 * A device that is let in keeps the table's link in its address, and its seat in the browser's storage. So an address
 * that is copied for a friend never gives a seat away, and the table's code leads back to the same seat.
 */
import { getOrAdd } from '../../collections/maps.js';
import { readLink, roomOf, type SeatLink, type TableLink, writeLink } from '../../host/index.js';
import { type Observable, remembered } from '../data/observable.js';
import { route } from '../routing.js';

/** By room, which outlasts a replaced link. Where storage is blocked, these are all that remembers. */
const memories = new Map<string, Observable<string>>();

function memoryOf({ key }: TableLink): Observable<string> {
  const room = roomOf(key);
  return getOrAdd(memories, room, () => remembered<string>(`seat.${room}`, ''));
}

/** The seat that this page's address is for, or that this device was given at that table. */
export function seatHere(): SeatLink | undefined {
  const link = readLink(location.hash);
  if (link?.role !== 'join') return link;
  const seat = readLink(memoryOf(link).get());
  return seat && seat.role !== 'join' ? { ...seat, relays: link.relays } : undefined;
}

export const cameByTableLink = (): boolean => readLink(location.hash)?.role === 'join';

export const sitAt = ({ role, token }: SeatLink): void => route.set([role, token]);

export function keepSeat(table: TableLink, seat: SeatLink): void {
  memoryOf(table).set(writeLink(seat));
  sitAt(seat);
}

/** A seat that has been revoked is not gone back to. */
export function forgetSeat(): void {
  const link = readLink(location.hash);
  if (link?.role === 'join') memoryOf(link).set('');
}

export const chooseAgain = (): void => route.set(['join', 'again']);

/** The game master has changed the room's relays. */
export function noteRelays(relays: readonly string[]): void {
  const link = readLink(location.hash);
  if (link) history.replaceState(null, '', writeLink({ ...link, relays }));
}
