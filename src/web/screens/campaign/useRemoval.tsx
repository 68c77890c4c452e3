import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Use } from '../../../host/index.js';
import { titleOf } from '../../data/actions.js';
import { client } from '../../data/client.js';
import { perform, together } from '../../data/documents/history.js';
import { changeOf, openEncounter } from '../../data/documents/shelves.js';
import type { CampaignDraft } from '../../sheets/campaign-draft.js';
import { withoutMember } from '../../sheets/following.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { attempt } from '../../ui/toasts.js';
import type { CampaignEditing } from './useCampaign.js';

interface Removal {
  /** `party`, or a section of the catalogue. */
  readonly kind: string;
  readonly item: string;
  readonly name: string;
  without(draft: CampaignDraft): CampaignDraft;
}

/** Deletes a member or an item at once if nothing uses it, and otherwise first says what does. */
export function useRemoval({ id, speaker, document, edit }: CampaignEditing) {
  const [asking, setAsking] = useState<Removal & { uses: readonly Use[] }>();
  const carryOut = async ({ kind, item, name, without }: Removal, uses: readonly Use[] = []) => {
    setAsking(undefined);
    const text = speaker.say(['Has borrado «{name}».', 'You deleted "{name}".'], { name });
    if (kind !== 'party' || uses.length === 0) return edit(without, text);
    // A member leaves its scenes too, and one Undo puts it back in them all.
    const scenes = await Promise.all(uses.map((use) => openEncounter(use.id)));
    const steps = [
      ...scenes.map((scene) => changeOf(text, scene, withoutMember(item))),
      changeOf(text, document, without),
    ];
    await perform(speaker, together(text, steps));
  };
  const remove = (removal: Removal) =>
    attempt(speaker, async () => {
      await document.settle();
      const uses = await client.campaignUses({ id, kind: removal.kind, item: removal.item });
      const places = new Map(uses.map((use) => [`${use.place} ${use.id}`, use]));
      if (places.size === 0) await carryOut(removal);
      else setAsking({ ...removal, uses: [...places.values()] });
    });
  const cancel = () => setAsking(undefined);
  const question = asking && (
    <Dialog title={speaker.say(['«{name}» está en uso', '"{name}" is in use'], asking)} onClose={cancel}>
      <ul className="bullets">
        {asking.uses.map((use) => (
          <li key={`${use.place} ${use.id}`}>
            {use.place === 'encounter' ? (
              <>
                {speaker.say(['Encuentro', 'Encounter'])}:{' '}
                <a href={`#/encounter/${use.id}`}>{titleOf(speaker, use.name)}</a>
              </>
            ) : (
              `${speaker.term('keys', use.place)}: ${use.name}`
            )}
          </li>
        ))}
      </ul>
      <p className="muted">
        {speaker.say(
          asking.kind === 'party'
            ? [
                'Si lo borras, sale también de esos encuentros. Los combates ya empezados no cambian.',
                'If you delete it, it leaves those encounters too. Fights already begun do not change.',
              ]
            : [
                'Si lo borras, habrá que quitarlo de esos sitios antes de jugar. Los combates ya empezados no cambian.',
                'If you delete it, it must come out of those places before playing. Fights already begun do not change.',
              ],
        )}
      </p>
      <div className="row">
        <Button data-autofocus onClick={cancel}>
          {speaker.say(['Conservarlo', 'Keep it'])}
        </Button>
        <Button
          look="danger"
          icon={Trash2}
          onClick={() => attempt(speaker, () => carryOut(asking, asking.uses))}
        >
          {speaker.say(['Borrarlo igualmente', 'Delete it anyway'])}
        </Button>
      </div>
    </Dialog>
  );
  return { remove, question };
}
