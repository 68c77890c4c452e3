import '../../party/campaign.css';
import { Download } from 'lucide-react';
import { lazy, useEffect, useState } from 'react';
import type { Campaign } from '../../../host/index.js';
import { PROSE, type Problem, text } from '../../../schema/index.js';
import { campaignTitle, downloadCampaign, openCampaignDocument } from '../../data/campaigns.js';
import { client } from '../../data/client.js';
import type { OpenDocument } from '../../data/documents/open-document.js';
import { useOpened } from '../../data/documents/useDocument.js';
import { useStored } from '../../data/useData.js';
import { type CampaignDraft, sectionOf } from '../../sheets/campaign-draft.js';
import { FaultList } from '../../sheets/FaultList.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { SaveStatus } from '../../ui/documents/SaveStatus.js';
import { UndoButtons } from '../../ui/documents/UndoButtons.js';
import { FieldInput } from '../../ui/FieldInput.js';
import { Lazy } from '../../ui/Lazy.js';
import { Page } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { Segments } from '../../ui/Segments.js';
import { attempt } from '../../ui/toasts.js';
import { CataloguePanel, type Shelved } from './CataloguePanel.js';
import { HouseRulesPanel } from './HouseRulesPanel.js';
import { PartyPanel } from './PartyPanel.js';
import { Scenes } from './Scenes.js';
import { useCampaign } from './useCampaign.js';

const CampaignChecks = lazy(() => import('../../checks/CampaignChecks.js'));
const DiaryPanel = lazy(() => import('./DiaryPanel.js'));

const TABS = ['play', 'checks', 'diary', 'catalogue', 'rules'] as const;
type Tab = (typeof TABS)[number];

interface Props {
  readonly document: OpenDocument<CampaignDraft>;
  readonly stored: Campaign;
  readonly firstTab?: string;
}

function CampaignPage({ document, stored, firstTab }: Props) {
  const campaign = useCampaign(document, stored);
  const { id, speaker, draft, problems, saving } = campaign;
  const [tab, setTab] = useState<Tab>(TABS.find((each) => each === firstTab) ?? 'play');
  const [isNew] = useState(draft.name === undefined);
  const [member, setMember] = useState<string>();
  const [shelved, setShelved] = useState<Shelved>({ section: 'weapons' });
  // It may have gone on as a copy, which is another campaign with its own encounters.
  const shown = document.id;
  useEffect(() => {
    if (shown === id) history.replaceState(null, '', `#/campaign/${id}/${tab}`);
    else location.replace(`#/campaign/${shown}/${tab}`);
  }, [id, shown, tab]);

  const holderOf = ({ path: [root, first, second] = [] }: Problem) =>
    root === 'party'
      ? { holder: draft.party?.[Number(first)], depth: 2 }
      : root === 'catalogue'
        ? { holder: sectionOf(draft, String(first))[Number(second)], depth: 3 }
        : {};
  const reveal = (problem: Problem) => {
    const [root, section] = problem.path ?? [];
    const item = holderOf(problem).holder?.id?.toString();
    setTab(root === 'catalogue' ? root : root === 'houseRules' ? 'rules' : 'play');
    if (root === 'party') setMember(item);
    if (root === 'catalogue') setShelved({ section: String(section), item });
  };
  const prose = (key: 'name' | 'notes', label: string) => (
    <FieldInput
      form={{ speaker, problems, help: { notes: ['', ''] } }}
      field={key === 'name' ? text() : PROSE}
      path={[key]}
      label={label}
      value={draft[key]}
      onChange={(typed) => campaign.change({ [key]: typed })}
    />
  );
  const naming = prose('name', speaker.say(['Nombre de la campaña', 'Name of the campaign']));

  return (
    <Page
      title={campaignTitle(speaker, draft)}
      above={`${speaker.term('keys', 'campaign')} · ${speaker.game?.title}`}
      actions={
        <>
          <SaveStatus saving={saving} />
          <UndoButtons />
          <Button
            icon={Download}
            onClick={() => attempt(speaker, () => document.settle().then(() => downloadCampaign(id)))}
          >
            {speaker.say(['Descargar', 'Download'])}
          </Button>
        </>
      }
    >
      <Problems problems={saving.problems} />
      <Segments<Tab>
        className="campaign-tabs"
        label={speaker.say(['Sección', 'Section'])}
        value={tab}
        choices={[
          ['play', speaker.say(['Partida', 'Scenes'])],
          ['checks', speaker.say(['Pruebas', 'Checks'])],
          ['diary', speaker.say(['Diario', 'Diary'])],
          ['catalogue', speaker.term('keys', 'catalogue')],
          ['rules', speaker.term('keys', 'houseRules')],
        ]}
        onChange={setTab}
      />
      {tab === 'play' && (
        <div className="campaign" data-game={draft.ruleset}>
          <div className="stack campaign-story">
            {isNew && naming}
            <Scenes campaign={campaign} />
            {!isNew && naming}
            {prose('notes', speaker.say(['Tus notas', 'Your notes']))}
          </div>
          <PartyPanel campaign={campaign} open={member} onOpen={setMember} />
        </div>
      )}
      <Lazy key={tab}>
        {tab === 'checks' && <CampaignChecks id={id} />}
        {tab === 'diary' && <DiaryPanel id={id} />}
      </Lazy>
      {tab === 'catalogue' && <CataloguePanel campaign={campaign} shelved={shelved} onShow={setShelved} />}
      {tab === 'rules' && <HouseRulesPanel campaign={campaign} />}
      <FaultList speaker={speaker} problems={problems} holderOf={holderOf} onReveal={reveal} />
    </Page>
  );
}

export default function CampaignScreen({ id, tab }: { id: string; tab?: string }) {
  const speaker = useSpeaker();
  const { data: document, problems } = useOpened(openCampaignDocument, id);
  const { data: stored } = useStored(() => client.readCampaign({ id }), [id]);
  if (document && stored) return <CampaignPage document={document} stored={stored} firstTab={tab} />;
  return (
    <Page title={speaker.term('keys', 'campaign')}>
      <Problems problems={problems} />
    </Page>
  );
}
