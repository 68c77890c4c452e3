/** Who a caller is, and the secret that it shares with the host. docs/sealing.md has the whole scheme. */

import { equalBytes } from '@noble/ciphers/utils.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const KEY_BYTES = 32;
const INVITATION_BYTES = 16;
const TAG_BYTES = 16;

export interface Identity {
  /** Travels in the clear, so that the host knows which secret to try. */
  readonly caller: Uint8Array;
  readonly secret: Uint8Array;
}

export const toText = (bytes: Uint8Array): string =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

export const fromText = (text: string): Uint8Array =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));

export const derive = (secret: Uint8Array, purpose: string, salt?: Uint8Array, length = KEY_BYTES) =>
  hkdf(sha256, secret, salt, utf8ToBytes(`asalto ${purpose}`), length);

export const newPrivateKey = (): string => toText(randomBytes(KEY_BYTES));

/** What the table's link carries: the host's public key, and a new invitation. */
export const newTableKey = (hostKey: string): string =>
  toText(concatBytes(x25519.getPublicKey(fromText(hostKey)), randomBytes(INVITATION_BYTES)));

/** A name for something, which says nothing of it to whoever lacks the host's key. */
export const aliasOf = (hostKey: string, name: string): string =>
  toText(derive(fromText(hostKey), 'alias', utf8ToBytes(name), 9));

export const seatIdentity = (token: string): Identity => ({
  caller: derive(utf8ToBytes(token), 'seat caller', undefined, TAG_BYTES),
  secret: derive(utf8ToBytes(token), 'seat secret'),
});

const tagOf = (tableKey: string, publicKey: Uint8Array) =>
  derive(fromText(tableKey), 'visitor caller', publicKey, TAG_BYTES);

const agree = (tableKey: string, privateKey: string, publicKey: Uint8Array) =>
  derive(x25519.getSharedSecret(fromText(privateKey), publicKey), 'visitor secret', fromText(tableKey));

/** For a device that has only the table's link. Others who hold that link cannot work its secret out. */
export function visitorIdentity(tableKey: string, privateKey: string): Identity {
  const publicKey = x25519.getPublicKey(fromText(privateKey));
  return {
    caller: concatBytes(publicKey, tagOf(tableKey, publicKey)),
    secret: agree(tableKey, privateKey, fromText(tableKey).subarray(0, KEY_BYTES)),
  };
}

/** Cheap, so that only a holder of the link can make the host agree on a key. */
export const holdsLink = (caller: Uint8Array, tableKey: string): boolean =>
  caller.length === KEY_BYTES + TAG_BYTES &&
  equalBytes(caller.subarray(KEY_BYTES), tagOf(tableKey, caller.subarray(0, KEY_BYTES)));

/** Undefined if the caller's public key is one of those that agree on nothing secret. */
export function visitorSecret(caller: Uint8Array, tableKey: string, hostKey: string): Uint8Array | undefined {
  try {
    return agree(tableKey, hostKey, caller.subarray(0, KEY_BYTES));
  } catch {
    return undefined;
  }
}
