import { useState } from 'react';
import type { CampaignFight, FightSummary } from '../../../host/index.js';
import { titleOf } from '../../data/actions.js';
import { ReturnToParty } from '../../party/ReturnToParty.js';
import { FightLink, standing } from '../../tiles/FightTile.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { DeleteButton } from '../../ui/documents/ItemButton.js';
import type { CampaignEditing } from './useCampaign.js';

interface Props {
  readonly campaign: CampaignEditing;
  readonly fights: readonly (CampaignFight & { readonly summary: FightSummary })[];
}

/** How each fight of one encounter stands, and whether it has gone back to the party. */
export function SceneFights({ campaign, fights }: Props) {
  const { speaker, stored } = campaign;
  const [returning, setReturning] = useState<string>();
  if (fights.length === 0) return null;
  return (
    <ul className="scene-fights">
      {fights.map(({ id, returned, summary }) => {
        const name = titleOf(speaker, summary.name);
        return (
          <li key={id} className="row">
            <span className="spacer muted">{standing(speaker, summary)}</span>
            {(summary.outcome || returned) && (
              <Button look={returned ? 'quiet' : 'primary'} onClick={() => setReturning(id)}>
                {speaker.say(
                  returned
                    ? ['Ya pasó al grupo', 'Back with the party']
                    : ['Pasar al grupo…', 'Back to the party…'],
                )}
              </Button>
            )}
            {!summary.damaged && <FightLink fight={summary} />}
            <DeleteButton does="deleteFight" shelf="fights" id={id} name={name} />
            {returning === id && (
              <Dialog title={name} onClose={() => setReturning(undefined)}>
                <ReturnToParty campaign={stored} fight={id} />
              </Dialog>
            )}
          </li>
        );
      })}
    </ul>
  );
}
