import '../../tiles/home.css';
import { DatabaseBackup, FolderOpen, Trash2 } from 'lucide-react';
import { lazy, useState } from 'react';
import { MasterLink } from '#edition/MasterLink.js';
import { StorageNote } from '#edition/StorageNote.js';
import { editNewEncounter, isUntouched } from '../../data/actions.js';
import { ownerOfEncounter, ownerOfFight, useCampaigns } from '../../data/campaigns.js';
import { client } from '../../data/client.js';
import { useData, useExamples, useShelf, useStored } from '../../data/useData.js';
import { usePlainSpeaker } from '../../preferences.js';
import { navigate } from '../../routing.js';
import { FightTile } from '../../tiles/FightTile.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { UndoButtons } from '../../ui/documents/UndoButtons.js';
import { FilePicker } from '../../ui/FilePicker.js';
import { Page } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { attempt } from '../../ui/toasts.js';
import { CampaignTile, ExampleCampaignTile } from './CampaignTile.js';
import { EncounterTile, ExampleTile } from './EncounterTile.js';
import { TileRow } from './TileRow.js';
import { useFileOpener } from './useFileOpener.js';
import { Credits, Welcome } from './Welcome.js';

const BackupForm = lazy(() => import('./BackupForm.js'));
const OpenedFile = lazy(() => import('./OpenedFile.js'));

export default function HomeScreen() {
  const speaker = usePlainSpeaker();
  const fights = useStored(() => client.listFights());
  const encounters = useShelf('encounters');
  const examples = useExamples(speaker.language);
  const campaigns = useCampaigns();
  const exampleCampaigns = useData(
    () => client.listExampleCampaigns({ lang: speaker.language }),
    [speaker.language],
  );
  const opener = useFileOpener();
  const [backingUp, setBackingUp] = useState(false);
  const backupTitle = speaker.say(['Copia de seguridad', 'Backup']);
  const lists = [campaigns, fights, encounters, examples, exampleCampaigns];
  const loaded = lists.every(({ data, problems }) => data ?? problems);
  const loose = (encounters.data ?? []).filter(({ id }) => !ownerOfEncounter(campaigns.data, id));
  const written = loose.filter(({ data }) => !isUntouched(data));
  const firstVisit = fights.data?.length === 0 && written.length === 0 && campaigns.data?.length === 0;

  const create = (ruleset: string) => {
    const spare = loose.find(({ data }) => data.ruleset === ruleset && isUntouched(data));
    if (spare) return navigate(`/encounter/${spare.id}`);
    return attempt(speaker, () => editNewEncounter({ format: 1, ruleset, combatants: [] }));
  };

  const fightTiles = (ended: boolean) =>
    (fights.data ?? [])
      .filter(({ id, outcome }) => (ended ? outcome && !ownerOfFight(campaigns.data, id) : !outcome))
      .map((fight) => <FightTile key={fight.id} fight={fight} />);
  const exampleTiles = (worked: boolean) =>
    (examples.data ?? [])
      .filter((example) => Boolean(example.worked) === worked)
      .map((example) => <ExampleTile key={example.id} example={example} />);

  return (
    <Page
      title={speaker.say(['Tu mesa', 'Your table'])}
      actions={
        <>
          <UndoButtons />
          <FilePicker icon={FolderOpen} onPick={opener.open}>
            {speaker.say(['Abrir un archivo', 'Open a file'])}
          </FilePicker>
          <Button icon={DatabaseBackup} onClick={() => setBackingUp(true)}>
            {backupTitle}
          </Button>
          <a className="button" href="#/bin">
            <Trash2 size={17} aria-hidden />
            {speaker.say(['Papelera', 'Bin'])}
          </a>
          <MasterLink />
        </>
      }
    >
      <Problems problems={[opener, ...lists].flatMap(({ problems = [] }) => problems)} />
      <StorageNote />
      {loaded && (
        <>
          <TileRow
            title={speaker.say(['Tus campañas', 'Your campaigns'])}
            tiles={(campaigns.data ?? []).map((campaign) => (
              <CampaignTile key={campaign.id} campaign={campaign} />
            ))}
          />
          <TileRow
            title={speaker.say(['Combates en curso', 'Fights in progress'])}
            tiles={fightTiles(false)}
          />
          <Welcome firstVisit={firstVisit} examples={examples.data ?? []} onCreate={create} />
          <TileRow
            title={speaker.say(['Encuentros sueltos', 'Loose encounters'])}
            tiles={written.map((stored) => <EncounterTile key={stored.id} stored={stored} />)}
          />
          <TileRow
            title={speaker.say(['Campañas de ejemplo', 'Sample campaigns'])}
            tiles={(exampleCampaigns.data ?? []).map((example) => (
              <ExampleCampaignTile key={example.id} example={example} />
            ))}
          />
          <TileRow title={speaker.say(['Ejemplos', 'Examples'])} tiles={exampleTiles(false)} />
          <TileRow
            title={speaker.say(['Las reglas, paso a paso', 'The rules, step by step'])}
            hint={speaker.say([
              'Los ejemplos de las páginas de los juegos, con sus tiradas ya escritas. Cada Intro da un paso.',
              "The examples on the games' own pages, with their rolls already written. Each Enter takes a step.",
            ])}
            tiles={exampleTiles(true)}
          />
          <TileRow title={speaker.say(['Combates terminados', 'Finished fights'])} tiles={fightTiles(true)} />
          <Credits />
        </>
      )}
      {backingUp && (
        <Dialog title={backupTitle} onClose={() => setBackingUp(false)}>
          <BackupForm />
        </Dialog>
      )}
      {opener.offer && (
        <Dialog
          wide={opener.offer.kind === 'spreadsheet'}
          title={speaker.say(
            opener.offer.kind === 'spreadsheet'
              ? ['Es una hoja de cálculo', 'This is a spreadsheet']
              : ['Es una copia de seguridad', 'This is a backup'],
          )}
          onClose={opener.decline}
        >
          <OpenedFile offer={opener.offer} />
        </Dialog>
      )}
      {opener.dragging && (
        <p className="drop-veil">
          {speaker.say([
            'Suelta aquí una campaña, un encuentro o una partida',
            'Drop a campaign, an encounter or a save here',
          ])}
        </p>
      )}
    </Page>
  );
}
