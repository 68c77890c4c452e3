import { Moon } from 'lucide-react';
import type { Campaign } from '../../table/campaigns/types.js';
import { client } from '../client.js';
import { announceWrite } from '../documents/news.js';
import { orMend, titleOf } from '../home/actions.js';
import { PlayButton } from '../home/PlayButton.js';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { attempt } from '../ui/toasts.js';
import { useShelf } from '../useData.js';
import { Homecoming } from './Homecoming.js';
import { campaignTitle, playInCampaign } from './stored.js';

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
      <Homecoming campaign={campaign} fight={fight} />
      <div className="row">
        {returned && next && (
          <PlayButton look="primary" play={() => playInCampaign(id, next.id).catch(orMend(speaker, next.id))}>
            <span className="clip">
              {speaker.say(['Jugar «{name}»', 'Play "{name}"'], { name: titleOf(speaker, next.data.name) })}
            </span>
          </PlayButton>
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
