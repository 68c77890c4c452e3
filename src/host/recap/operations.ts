import { MARKUPS } from '../../formats/exports/markup.js';
import { speakerFor } from '../../games/texts.js';
import { asRecord } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import type { Language } from '../../text/language.js';
import { describeResult } from '../../text/recap/describe.js';
import type { Receiving } from '../bodies.js';
import type { Host } from '../host.js';
import { paced } from '../pacing.js';
import { readJpeg } from '../posting/posting.js';
import { footageOf } from '../replay/recording.js';
import { diaryOf, entryOf } from './diary.js';
import { recapping } from './recap.js';
import type { StoryOperations } from './types.js';

export function storyOperations({ tables, campaigns, stories, posting }: Host): Receiving<StoryOperations> {
  const entryFor = async (id: string) =>
    entryOf((await stories.ownerOf(id)) ?? {}, id) ?? refuse('not-found');
  const readRecap = async ({ id }: { id: string }) => {
    const table = await tables.find(id);
    if (!table) return { recap: (await entryFor(id)).recap, isShared: true, isDeleted: true };
    const [footage, isShared] = await table.look(
      () => [footageOf(id, table.fight), table.settings.shared === true] as const,
    );
    return { recap: await paced(recapping(footage)), isShared, isDeleted: false };
  };
  return {
    readRecap,
    async shareStory({ id }) {
      await (await tables.get(id)).share(true);
      return { id };
    },
    async takeStoryBack({ id }) {
      const table = await tables.find(id);
      if (table) await table.share(false);
      else await entryFor(id).then(() => stories.enter(id));
      return { id };
    },
    async postRecap({ id, body }) {
      const jpeg = readJpeg(asRecord(body).jpeg);
      const { recap } = await readRecap({ id });
      const caption = (language: Language) =>
        MARKUPS.markdown.plain(
          [recap.name, describeResult(speakerFor(language), recap)].filter(Boolean).join(': '),
        );
      await posting.sendPicture(id, caption, jpeg);
      return { id };
    },
    readDiary: async ({ id }) => diaryOf(await campaigns.read(id)),
  };
}
