import { rollsToldBy } from '../engine/history/journal.js';
import { parseEncounter } from '../formats/encounters/encounter-text.js';
import { saveOf } from '../formats/saves/save.js';
import { EXAMPLES } from '../games/example-encounters.js';
import { refuse } from '../schema/problem.js';
import { inLanguage, languageOf } from '../text/language.js';
import { binOperations } from './bin/bin.js';
import type { Receiving } from './bodies.js';
import { campaignOperations } from './campaigns/operations.js';
import type { Operations } from './client.js';
import { abandonedBy, checkRevision, copyFrom, previewing } from './fights/past.js';
import { fightFrom } from './fights/tables.js';
import type { Host } from './host.js';
import { sheetOperations } from './own-sheets/operations.js';
import { paced, pacer } from './pacing.js';
import { postingOperations } from './posting/posting.js';
import { storyOperations } from './recap/operations.js';
import { footageOf, recordForMaster } from './replay/recording.js';
import { roomOperations } from './room/room.js';
import { readCorrection, readGoingBack } from './session/read-command.js';
import { postAskedFor } from './views/post.js';

export function operationsOf(host: Host): Receiving<Operations> {
  const { store, tables, seats, shelves, campaigns, pictures, room, environment } = host;
  return {
    listFights: () => tables.list(),
    async startFight({ body, after }) {
      const table = await tables.add(await pictures.unpacking(body, fightFrom));
      if (after) {
        await seats.follow(after, table);
        await room.follow(table.id, { after });
        await host.posting.handOn(after, table.id);
      }
      return { id: table.id };
    },
    async command({ id, body }) {
      const master = await host.join('master', id);
      await master.command(body);
      return (await master.look()).view;
    },
    listRolls: ({ id, event }) =>
      tables.look(id, (fight) => {
        const rolls =
          event === undefined ? fight.rolls() : rollsToldBy(fight.rolls(), fight.events, Number(event));
        return { revision: fight.journal.serial, rolls };
      }),
    async previewCorrection({ id, body }) {
      const { roll, total, revision } = readCorrection(body);
      return tables.look(id, (fight) => {
        checkRevision(fight, revision);
        return paced(previewing(fight, roll, total));
      });
    },
    async goBack({ id, body, lang }) {
      const { event, revision } = readGoingBack(body);
      const table = await tables.get(id);
      let copy = table;
      // Within the table's turn, so that nothing played meanwhile can be missing from the copy.
      await table.command(async () => {
        checkRevision(table.fight, revision);
        const rest = pacer();
        const abandoned = abandonedBy(table.fight, event, languageOf(lang));
        await rest();
        copy = await tables.add(abandoned);
        return { type: 'go-back', event };
      });
      await campaigns.keepCopy(id, copy.id);
      return { id: copy.id, name: copy.fight.encounter.name };
    },
    async copyFight({ id, body, lang }) {
      const { event, revision } = readGoingBack(body);
      const fight = await tables.look(id, (original) => {
        checkRevision(original, revision);
        return copyFrom(original, event, languageOf(lang));
      });
      const copy = await tables.add(fight);
      await campaigns.keepCopy(id, copy.id);
      return { id: copy.id, name: fight.encounter.name };
    },
    writePost: ({ id, body, lang }) =>
      tables.look(id, (fight) => postAskedFor(fight, languageOf(lang), body)),
    readReplay: async ({ id }) =>
      paced(recordForMaster(await tables.look(id, (fight) => footageOf(id, fight)))),
    async readSave({ id, pictures: wanted }) {
      const save = await tables.look(id, (fight) => ({
        ...saveOf(fight),
        entries: [...fight.journal.entries],
      }));
      return wanted === 'none' ? save : pictures.packed(save);
    },
    async deleteFight({ id }) {
      await tables.setDeleted(id, true);
      await host.sheets.noteSeatsAt(id);
      return { id };
    },
    async restoreFight({ id }) {
      await tables.setDeleted(id, false);
      await host.stories.welcomeBack(id);
      await host.sheets.noteSeatsAt(id);
      host.sessions.callBackTo(id);
      return { id };
    },

    listSeats: async ({ id }) => ({
      addresses: environment.addresses(),
      ...(await seats.invitations(await tables.get(id))),
    }),
    addSeat: async ({ id, body }) => seats.add(await tables.get(id), body),
    moveSeat: async ({ id, seat, body }) => seats.move(seat, await tables.get(id), body),
    revokeSeat: ({ id, seat }) => seats.revoke(seat, ({ fight }) => fight === id).then(() => ({ id: seat })),

    listDocuments: ({ shelf }) => store.listDocuments(shelf),
    readDocument: async ({ shelf, id }) => (await store.readDocument(shelf, id)) ?? refuse('not-found'),
    addDocument: ({ shelf, body }) => shelves.add(shelf, body).then(({ id }) => ({ id })),
    async replaceDocument({ shelf, id, body, since }) {
      const revision = await shelves.replace(shelf, id, body, since === undefined ? since : Number(since));
      if (revision.id !== id) await campaigns.keepTogether(id, revision.id);
      return revision;
    },
    deleteDocument: ({ shelf, id }) => shelves.setDeleted(shelf, id, true).then(() => ({ id })),
    restoreDocument: ({ shelf, id }) => shelves.setDeleted(shelf, id, false).then(() => ({ id })),

    ...campaignOperations(host),
    ...sheetOperations(host),
    ...binOperations(host),
    ...roomOperations(host),
    ...postingOperations(host),
    ...storyOperations(host),

    async listExamples({ lang }) {
      const language = languageOf(lang);
      return Object.entries(EXAMPLES).map(([id, { summary, worked = false }]) => ({
        id,
        summary: inLanguage(language, summary),
        worked,
        file: parseEncounter(environment.exampleText(id, language) ?? '').file,
      }));
    },
  };
}
