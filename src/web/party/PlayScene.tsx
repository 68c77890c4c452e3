import { type ComponentProps, useState } from 'react';
import type { Campaign, FightSummary } from '../../host/index.js';
import { orMend, titleOf } from '../data/actions.js';
import { playInCampaign } from '../data/campaigns.js';
import { client } from '../data/client.js';
import { useStored } from '../data/useData.js';
import { useSpeaker } from '../speaker.js';
import { FightLink, standing } from '../tiles/FightTile.js';
import { PlayButton } from '../tiles/PlayButton.js';
import { Dialog } from '../ui/Dialog.js';
import { ReturnToParty } from './ReturnToParty.js';

/** The campaign's fights that are unfinished, or whose end the party has not been sent. */
export const pendingFights = ({ fights }: Campaign, summaries: readonly FightSummary[]): FightSummary[] =>
  fights.flatMap(({ id, returned, isCopy }) => {
    const summary = summaries.find((each) => each.id === id);
    return summary && !summary.damaged && !isCopy && !(returned && summary.outcome) ? summary : [];
  });

async function standingOf(id: string) {
  const [campaign, summaries] = await Promise.all([client.readCampaign({ id }), client.listFights()]);
  return { campaign, pending: pendingFights(campaign, summaries) };
}

type Standing = Awaited<ReturnType<typeof standingOf>>;

interface PendingFightsProps {
  readonly asked: Standing;
  play(): Promise<void>;
  onClose(): void;
}

/** It goes on listing a fight once that is sent, so that the sending can be seen and undone. */
function PendingFights({ asked, play, onClose }: PendingFightsProps) {
  const speaker = useSpeaker(asked.campaign.file.ruleset);
  const { data: { campaign, pending } = asked } = useStored(() => standingOf(asked.campaign.id));
  return (
    <Dialog title={speaker.say(['Antes de jugar', 'Before you play'])} onClose={onClose}>
      <p className="muted">
        {speaker.say([
          'La escena empieza con el grupo tal como esté en sus fichas.',
          'The scene starts with the party as its sheets have it.',
        ])}
      </p>
      {asked.pending.map((fight) => (
        <section key={fight.id} className="card stack">
          <div className="row">
            <h3 className="spacer">
              {speaker.say(
                fight.outcome
                  ? ['Lo que dejó «{name}»', 'What "{name}" left']
                  : ['«{name}» no ha terminado', '"{name}" has not ended'],
                { name: titleOf(speaker, fight.name) },
              )}
            </h3>
            {!fight.outcome && <span className="muted">{standing(speaker, fight)}</span>}
            {!fight.outcome && <FightLink fight={fight} />}
          </div>
          {fight.outcome && <ReturnToParty campaign={campaign} fight={fight.id} />}
        </section>
      ))}
      <PlayButton look={pending.length > 0 ? 'plain' : 'primary'} play={() => play().then(onClose)}>
        {speaker.say(pending.length > 0 ? ['Jugar de todos modos', 'Play anyway'] : ['Jugar', 'Play'])}
      </PlayButton>
    </Dialog>
  );
}

interface Props extends Omit<ComponentProps<typeof PlayButton>, 'play'> {
  readonly campaign: string;
  readonly scene: string;
  /** Runs `play` once what is being typed is stored, if the scene can be played then. */
  whenReady?(play: () => Promise<void>): Promise<unknown>;
}

/** Every Play in a campaign: it asks first if an earlier fight has something that the party lacks. */
export function PlayScene({ campaign, scene, whenReady = (play) => play(), ...button }: Props) {
  const speaker = useSpeaker();
  const [asked, setAsked] = useState<Standing>();
  const play = () => playInCampaign(campaign, scene).catch(orMend(speaker, scene));
  const askOrPlay = async () => {
    const now = await standingOf(campaign);
    return now.pending.length > 0 ? setAsked(now) : play();
  };
  return (
    <>
      <PlayButton {...button} play={() => whenReady(askOrPlay)} />
      {asked && <PendingFights asked={asked} play={play} onClose={() => setAsked(undefined)} />}
    </>
  );
}
