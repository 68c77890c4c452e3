import './editor.css';
import { Plus } from 'lucide-react';
import { useRef } from 'react';
import type { Campaign } from '../../../host/index.js';
import { text } from '../../../schema/index.js';
import { titleOf } from '../../data/actions.js';
import { campaignTitle, ownerOfEncounter, useCampaigns } from '../../data/campaigns.js';
import type { OpenDocument } from '../../data/documents/open-document.js';
import { openEncounter } from '../../data/documents/shelves.js';
import { useOpened } from '../../data/documents/useDocument.js';
import type { EncounterDraft } from '../../sheets/draft.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { FieldInput } from '../../ui/FieldInput.js';
import { Page } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { Segments } from '../../ui/Segments.js';
import { AddPanel } from './AddPanel.js';
import { EditorActions } from './EditorActions.js';
import { MapPanel } from './MapPanel.js';
import { ObjectivesPanel } from './ObjectivesPanel.js';
import { Readiness } from './Readiness.js';
import { RulesPanel } from './RulesPanel.js';
import { SheetPanel } from './SheetPanel.js';
import { TeamCard } from './TeamCard.js';
import { type Tab, useEditing } from './useEditing.js';

const PANELS = {
  add: AddPanel,
  sheet: SheetPanel,
  map: MapPanel,
  objectives: ObjectivesPanel,
  rules: RulesPanel,
};

function Editor({ document, campaign }: { document: OpenDocument<EncounterDraft>; campaign?: Campaign }) {
  const editing = useEditing(document, campaign);
  const { speaker, draft, teams, problems, tab } = editing;
  const panel = useRef<HTMLElement>(null);
  const Panel = PANELS[tab];

  // On a phone the panel is below the teams; with a long list it may be far above them.
  const bringPanelIntoView = () => {
    const top = panel.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 2) requestAnimationFrame(() => panel.current?.scrollIntoView());
  };
  const addTeam = () => {
    const nameFor = (number: number) => `${speaker.term('keys', 'team')} ${number}`;
    let number = teams.length + 1;
    while (teams.includes(nameFor(number))) number++;
    editing.setLineup({ teams: [...teams, nameFor(number)] });
    editing.show({ tab: 'add', team: nameFor(number) });
  };

  return (
    <Page
      title={titleOf(speaker, draft.name)}
      above={campaign && <a href={`#/campaign/${campaign.id}`}>← {campaignTitle(speaker, campaign.file)}</a>}
      actions={<EditorActions editing={editing} />}
    >
      <Problems problems={editing.saving.problems} />
      <div className="editor">
        <div className="stack">
          <FieldInput
            form={{ speaker, problems }}
            field={text()}
            path={['name']}
            label={speaker.say(['Nombre del encuentro ({title})', 'Name of the encounter ({title})'], {
              title: speaker.game?.title ?? '',
            })}
            value={draft.name}
            onChange={(name) => editing.change({ name: name === undefined ? name : String(name) })}
          />
          {teams.map((team, index) => (
            // Keyed by place, so that a renamed team keeps the focus.
            <TeamCard key={index} editing={editing} team={team} onOpen={bringPanelIntoView} />
          ))}
          <Button look="quiet" icon={Plus} onClick={addTeam}>
            {speaker.say(['Otro bando', 'Another team'])}
          </Button>
          <Readiness editing={editing} />
        </div>
        <section ref={panel} className="card stack editor-panel">
          <h2 className="unseen">{speaker.say(['Detalles', 'Details'])}</h2>
          <Segments<Tab>
            label={speaker.say(['Sección', 'Section'])}
            value={tab}
            choices={[
              ['add', speaker.say(['Reclutar', 'Recruit'])],
              ['sheet', speaker.say(['Ficha', 'Sheet'])],
              ['map', speaker.say(['Mapa', 'Map'])],
              ['objectives', speaker.term('keys', 'objectives')],
              ['rules', speaker.term('keys', 'houseRules')],
            ]}
            onChange={(next) => editing.show({ tab: next })}
          />
          <Panel editing={editing} />
        </section>
      </div>
    </Page>
  );
}

export default function EditorScreen({ id }: { id: string }) {
  const speaker = useSpeaker();
  const { data: document, problems } = useOpened(openEncounter, id);
  const campaigns = useCampaigns();
  if (document && campaigns.data)
    return <Editor document={document} campaign={ownerOfEncounter(campaigns.data, id)} />;
  return (
    <Page title={speaker.say(['Encuentro', 'Encounter'])}>
      <Problems problems={problems ?? campaigns.problems} />
    </Page>
  );
}
