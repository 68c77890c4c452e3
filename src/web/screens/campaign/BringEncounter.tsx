import { FolderInput } from 'lucide-react';
import { useState } from 'react';
import { rulesetOf } from '../../../games/index.js';
import type { Campaign } from '../../../host/index.js';
import type { Speaker } from '../../../text/index.js';
import { titleOf } from '../../data/actions.js';
import { campaignTitle, useLooseEncounters } from '../../data/campaigns.js';
import { client } from '../../data/client.js';
import { perform } from '../../data/documents/history.js';
import { addition, deletion } from '../../data/documents/shelves.js';
import { adopted } from '../../sheets/campaign-draft.js';
import { draftCombatants } from '../../sheets/draft.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { attempt } from '../../ui/toasts.js';

/** The loose one is deleted rather than changed, so that Undo brings it back as it was. */
async function moveEncounter(speaker: Speaker, { id: campaign, file }: Campaign, loose: string) {
  const { data } = await client.readDocument({ shelf: 'encounters', id: loose });
  const encounter = {
    ...data,
    combatants: draftCombatants(data).map((entry) => adopted(rulesetOf(data.ruleset), entry)),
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

/** Moves a loose encounter into the campaign. With none to move, nothing shows. */
export function BringEncounter({ campaign }: { campaign: Campaign }) {
  const speaker = useSpeaker();
  const { loose } = useLooseEncounters(campaign.file.ruleset);
  const [choosing, setChoosing] = useState(false);
  if (loose.length === 0) return null;
  const title = speaker.say(['Traer un encuentro suelto', 'Bring in a loose encounter']);
  const close = () => setChoosing(false);
  const bring = (id: string) => {
    close();
    return attempt(speaker, () => moveEncounter(speaker, campaign, id));
  };
  return (
    <>
      <Button look="quiet" icon={FolderInput} onClick={() => setChoosing(true)}>
        {title}
      </Button>
      {choosing && (
        <Dialog title={title} onClose={close}>
          {loose.map(({ id, data }) => (
            <Button key={id} onClick={() => bring(id)}>
              <span className="clip">{titleOf(speaker, data.name)}</span>
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
