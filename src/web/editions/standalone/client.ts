import { blobOf, largeFileOf } from '../../../host/backups/large-file.js';
import type { Client, Operations } from '../../../host/client.js';
import { problemsOf } from '../../../host/faults.js';
import type { Host } from '../../../host/host.js';
import { OPERATIONS } from '../../../host/routes.js';
import { inPageDialer } from '../../../host/session/channels/in-page.js';
import { Devices } from '../../../host/session/devices.js';
import type { Pictures } from '../../../host/storage/pictures.js';
import { InputError, refuse } from '../../../schema/problem.js';
import { relayedSeats } from '../relayed-seats.js';
import { noteBackup } from './backup-file.js';
import { pageHost } from './hosting.js';
import { windowDialer } from './windows.js';

const host = async () => (await pageHost()).host();
const copyOf = <T>(value: T): T => (value === undefined ? value : JSON.parse(JSON.stringify(value)));
const bytesOf = async (picture: Blob) => new Uint8Array(await picture.arrayBuffer());

function asRefusal(error: unknown): never {
  throw new InputError(problemsOf(error, reportError));
}

const withHost = <T>(work: (opened: Host) => Promise<T>) => host().then(work).catch(asRefusal);
const withPictures = <T>(work: (pictures: Pictures) => Promise<T>) =>
  withHost(({ pictures }) => work(pictures));

// Each name goes to the operation of that name, which is what vouches for these types.
const operations: Operations = Object.create(null);
for (const name of OPERATIONS) {
  // As if across a wire: a screen and the host share no object.
  const call = async (input: unknown) => {
    const copy = copyOf(input);
    return copyOf(await Reflect.apply(await (await pageHost()).operation(name), undefined, [copy]));
  };
  Object.assign(operations, { [name]: (input: unknown) => call(input).catch(asRefusal) });
}

const devices = new Devices((followed) =>
  'fight' in followed
    ? inPageDialer(host, 'master', followed.fight)
    : (relayedSeats.get(followed.seatToken) ?? windowDialer(followed.seatToken)),
);
// Hanging up tells the game master's window at once that this one has gone.
addEventListener('pagehide', () => devices.reconnect());

export const IS_SERVED: boolean = false;

export const expectsPlayers = async (): Promise<boolean> => (await pageHost()).isRoomOpen();

/** The client of a host that runs in this page, or in the window that opened it. */
export const client: Client = {
  ...operations,
  takeBackup: () =>
    withHost(async ({ backups }) => {
      const begun = Date.now();
      const backup = await blobOf(backups.take());
      noteBackup(begun);
      return backup;
    }),
  restoreBackup: (file, language) => withHost(({ backups }) => backups.restore(largeFileOf(file), language)),
  follow: (followed, listener) =>
    // The players' window is opened before its token is known.
    'seatToken' in followed && !followed.seatToken
      ? { send: async () => refuse('not-allowed'), stop() {} }
      : devices.follow(followed, listener),
  tellCampaign: devices.tellCampaign,
  readStory: devices.readStory,

  addPicture: (picture) => withPictures(async (pictures) => pictures.add(await bytesOf(picture))),
  addPictureSize: (hash, size, picture) =>
    withPictures(async (pictures) => pictures.addSize(hash, size, await bytesOf(picture))),
  listPictureSizes: (hash) => withPictures((pictures) => pictures.sizesOf(hash)),
  async readPicture(hash, size, seatToken) {
    if (seatToken !== undefined) return devices.ofSeat(seatToken).readPicture(hash, size);
    const { bytes, mediaType } = await withPictures((pictures) => pictures.read(hash, size));
    return new Blob([bytes], { type: mediaType });
  },
};

// With no HTTP API, this is how a script in the browser's console reaches the host.
Object.assign(window, { asalto: client });
