import { rulesetOf } from '../../games/index.js';
import type { Campaign } from '../../table/campaigns/types.js';
import type { Speaker } from '../../text/speaker.js';
import { client } from '../client.js';
import { perform } from '../documents/history.js';
import { addition, deletion } from '../documents/shelves.js';
import { entriesOf } from '../editor/draft.js';
import { adopted } from './draft.js';
import { campaignTitle } from './stored.js';

/** The loose one is deleted rather than changed, so that Undo brings it back as it was. */
export async function moveEncounter(speaker: Speaker, { id: campaign, file }: Campaign, loose: string) {
  const { data } = await client.readDocument({ shelf: 'encounters', id: loose });
  const encounter = {
    ...data,
    combatants: entriesOf(data).map((entry) => adopted(rulesetOf(data.ruleset), entry)),
  };
  const { id } = await client.addToCampaign({ id: campaign, body: { encounter } });
  const text = speaker.say(['El encuentro ya es de «{name}».', 'The encounter is now in "{name}".'], {
    name: campaignTitle(speaker, file),
  });
  const arrives = addition(text, { shelf: 'encounters', id });
  const leaves = deletion(text, { shelf: 'encounters', id: loose });
  await perform(speaker, {
    text,
    redo: () => arrives.redo().then(leaves.redo),
    undo: () => leaves.undo().then(arrives.undo),
  });
}
