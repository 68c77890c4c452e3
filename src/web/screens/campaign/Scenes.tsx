import { Plus } from 'lucide-react';
import { copyName, titleOf } from '../../data/actions.js';
import { addEncounter } from '../../data/campaigns.js';
import { client } from '../../data/client.js';
import { perform } from '../../data/documents/history.js';
import { useShelf, useStored } from '../../data/useData.js';
import { PlayScene, pendingFights } from '../../party/PlayScene.js';
import { navigate } from '../../routing.js';
import { draftCombatants, type EncounterDraft } from '../../sheets/draft.js';
import { dressed } from '../../sheets/member-lines.js';
import { TeamList, teamSizes } from '../../tiles/Tile.js';
import { Button } from '../../ui/Button.js';
import { DeleteButton, ItemButton } from '../../ui/documents/ItemButton.js';
import { attempt } from '../../ui/toasts.js';
import { BringEncounter } from './BringEncounter.js';
import { SceneFights } from './SceneFights.js';
import type { CampaignEditing } from './useCampaign.js';

/** A campaign's encounters in order, each with its fights. */
export function Scenes({ campaign }: { campaign: CampaignEditing }) {
  const { id, speaker, stored, draft, document, ruleset } = campaign;
  const { data: shelf } = useShelf('encounters');
  const { data: summaries } = useStored(() => client.listFights());
  if (!shelf || !summaries) return null;

  const scenes = stored.encounters.flatMap((each) => shelf.find((encounter) => encounter.id === each) ?? []);
  const order = scenes.map((scene) => scene.id);
  const fights = stored.fights.flatMap((fight) => {
    const summary = summaries.find((each) => each.id === fight.id);
    return summary ? { ...fight, summary } : [];
  });
  const next = order.find((scene) => !fights.some(({ encounter }) => encounter === scene));
  const strays = fights.filter(({ encounter = '' }) => !order.includes(encounter));
  const isOwed = pendingFights(stored, summaries).length > 0;
  const add = (encounter: EncounterDraft) =>
    attempt(speaker, () => document.settle().then(() => addEncounter(speaker, id, encounter)));
  const swap = (at: number, name: string) => {
    const put = (encounters: readonly string[]) => () => client.orderCampaign({ id, body: { encounters } });
    const text = speaker.say(['Has movido «{name}».', 'You moved "{name}".'], { name });
    const swapped = order.toSpliced(at, 2, ...order.slice(at, at + 2).reverse());
    return perform(speaker, { text, redo: put(swapped), undo: put(order) }, true);
  };

  return (
    <section className="stack" aria-label={speaker.term('keys', 'encounters')}>
      <h2>{speaker.term('keys', 'encounters')}</h2>
      {scenes.length === 0 && (
        <p className="muted">
          {speaker.say([
            'Aquí van las escenas, por orden. Todas usan las reglas, el catálogo y el grupo de la campaña.',
            "The scenes go here, in order. Each uses the campaign's rules, catalogue and party.",
          ])}
        </p>
      )}
      <ol className="scenes">
        {scenes.map(({ id: scene, data }, at) => {
          const name = titleOf(speaker, data.name);
          return (
            <li key={scene} className="card scene" aria-current={scene === next ? 'step' : undefined}>
              <div className="scene-head">
                <h3>
                  <a href={`#/encounter/${scene}`}>{name}</a>
                </h3>
                <TeamList
                  teams={teamSizes(draftCombatants(data).map((line) => dressed(ruleset, draft, line)))}
                />
              </div>
              <div className="scene-actions">
                <PlayScene
                  campaign={id}
                  scene={scene}
                  look={scene === next && !isOwed ? 'primary' : 'plain'}
                  about={name}
                  whenReady={(play) => document.settle().then(play)}
                />
                <ItemButton does="edit" name={name} run={() => navigate(`/encounter/${scene}`)} />
                <ItemButton
                  does="duplicate"
                  name={name}
                  run={() => add({ ...data, name: copyName(speaker, name) })}
                />
                <ItemButton does="earlier" name={name} disabled={at === 0} run={() => swap(at - 1, name)} />
                <ItemButton
                  does="later"
                  name={name}
                  disabled={at === scenes.length - 1}
                  run={() => swap(at, name)}
                />
                <DeleteButton shelf="encounters" id={scene} name={name} />
              </div>
              <SceneFights
                campaign={campaign}
                fights={fights.filter(({ encounter }) => encounter === scene)}
              />
            </li>
          );
        })}
        {strays.map((fight) => (
          <li key={fight.id} className="card scene">
            <h3 className="scene-head">{titleOf(speaker, fight.summary.name)}</h3>
            <SceneFights campaign={campaign} fights={[fight]} />
          </li>
        ))}
      </ol>
      <div className="row">
        <Button
          icon={Plus}
          onClick={() =>
            add({
              ruleset: draft.ruleset,
              combatants: (draft.party ?? []).map((each) => ({ member: each.id })),
            })
          }
        >
          {speaker.say(['Nuevo encuentro', 'New encounter'])}
        </Button>
        <BringEncounter campaign={stored} />
      </div>
    </section>
  );
}
