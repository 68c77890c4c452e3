import { remembered } from '../data/observable.js';

/**
 * How this tab last saw the room. Until players can reach it, nothing else of it is loaded. It is remembered so that a reload
 * brings the room back on the rules' screen too, which asks nothing of the host.
 */
export const roomSeen = remembered<'open' | 'closed'>('room', 'closed', undefined, 'sessionStorage');
