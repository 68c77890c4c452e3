import type { Client, Operations } from '../../../host/client.js';
import { OPERATIONS } from '../../../host/routes.js';
import { refuse } from '../../../schema/problem.js';
import { noteBackup } from './backup-file.js';
import { answerOf, followHere } from './following.js';
import { pageStorage } from './hosting.js';
import { localPictures } from './pictures.js';
import { followFromScreen } from './screens.js';

// Each name goes to the operation of that name, which is what vouches for these types.
const operations: Operations = Object.create(null);
for (const name of OPERATIONS) {
  const call = async (input: unknown) =>
    Reflect.apply(await (await pageStorage()).operation(name), undefined, [input]);
  Object.assign(operations, { [name]: (input: unknown) => answerOf(call, input) });
}

export const IS_SERVED: boolean = false;

/** The client of a table that runs in this page. */
export const client: Client = {
  ...operations,
  ...localPictures,
  takeBackup: () =>
    operations.takeBackup().then((backup) => {
      noteBackup();
      return backup;
    }),
  // With no phones, nobody has a link.
  readOwnSheets: async () => refuse('not-found'),
  follow(followed, listener) {
    if ('seatToken' in followed) return followFromScreen(followed.seatToken, listener);
    const join = async () => (await (await pageStorage()).host()).join('master', followed.fight);
    return followHere(join(), listener);
  },
};

// With no HTTP API, this is how a script in the browser's console reaches the table.
Object.assign(window, { asalto: client });
