import { Moon } from 'lucide-react';
import type { Campaign } from '../../../host/index.js';
import { titleOf } from '../../data/actions.js';
import { campaignTitle } from '../../data/campaigns.js';
import { client } from '../../data/client.js';
import { announceWrite } from '../../data/documents/news.js';
import { useShelf } from '../../data/useData.js';
import { PlayScene } from '../../party/PlayScene.js';
import { ReturnToParty } from '../../party/ReturnToParty.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { attempt } from '../../ui/toasts.js';

/** From a campaign's ended fight to its next one: back to the party, perhaps a rest, and on. */
export function AfterFight({ campaign, fight }: { campaign: Campaign; fight: string }) {
  const { id, file, encounters, fights, rested } = campaign;
  const speaker = useSpeaker(file.ruleset);
  const { data: shelf = [] } = useShelf('encounters');
  const { encounter = '', returned } = fights.find((each) => each.id === fight) ?? {};
  const nextId = encounters
    .slice(encounters.indexOf(encounter) + 1)
    .find((scene) => !fights.some((each) => each.encounter === scene));
  const next = shelf.find((each) => each.id === nextId);
  const rest = () => (rested ? client.undoRest({ id }) : client.restParty({ id })).then(announceWrite);
  return (
    <div className="stack">
      <ReturnToParty campaign={campaign} fight={fight} />
      <div className="row">
        {returned && next && (
          <PlayScene look="primary" campaign={id} scene={next.id}>
            <span className="clip">
              {speaker.say(['Jugar «{name}»', 'Play "{name}"'], { name: titleOf(speaker, next.data.name) })}
            </span>
          </PlayScene>
        )}
        {returned && (
          <Button icon={Moon} aria-pressed={Boolean(rested)} onClick={() => attempt(speaker, rest)}>
            {speaker.say(rested ? ['Deshacer el descanso', 'Undo the rest'] : ['Descansar', 'Rest'])}
          </Button>
        )}
        <a className="button" href={`#/campaign/${id}`}>
          <span className="clip">
            {speaker.say(['Volver a «{name}»', 'Back to "{name}"'], { name: campaignTitle(speaker, file) })}
          </span>
        </a>
      </div>
    </div>
  );
}
