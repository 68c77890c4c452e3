import type { Campaign, ExampleCampaign } from '../../../host/index.js';
import { campaignTitle, downloadCampaign, editNewCampaign } from '../../data/campaigns.js';
import { usePlainSpeaker } from '../../preferences.js';
import type { CampaignDraft } from '../../sheets/campaign-draft.js';
import { Thumbnail } from '../../tiles/Thumbnail.js';
import { Tile, timeAgo } from '../../tiles/Tile.js';
import { Button } from '../../ui/Button.js';
import { DeleteButton, ItemButton } from '../../ui/documents/ItemButton.js';
import { attempt } from '../../ui/toasts.js';

function Party({ file: { party = [] } }: { file: CampaignDraft }) {
  return <p className="clip">{party.map(({ name, id }) => name ?? id).join(' · ')}</p>;
}

export function CampaignTile({ campaign }: { campaign: Campaign }) {
  const speaker = usePlainSpeaker();
  const { id, file, encounters, fights, updatedAt } = campaign;
  const name = campaignTitle(speaker, file);
  const played = encounters.filter((scene) => fights.some(({ encounter }) => encounter === scene)).length;
  const open = speaker.say(['Abrir', 'Open']);
  return (
    <Tile
      ruleset={file.ruleset}
      title={name}
      note={timeAgo(speaker.language, updatedAt)}
      thumbnail={
        file.party?.length ? <Thumbnail of={{ ruleset: file.ruleset, combatants: file.party }} /> : undefined
      }
      teams={[]}
      actions={
        <>
          <a className="button primary" href={`#/campaign/${id}`} aria-label={`${open}: ${name}`}>
            {open}
          </a>
          <ItemButton does="download" name={name} run={() => downloadCampaign(id)} />
          <DeleteButton shelf="campaigns" id={id} name={name} />
        </>
      }
    >
      <Party file={file} />
      <p className="muted">
        {speaker.say(['Encuentros jugados: {played} de {count}', 'Encounters played: {played} of {count}'], {
          played,
          count: encounters.length,
        })}
      </p>
    </Tile>
  );
}

export function ExampleCampaignTile({ example: { summary, file } }: { example: ExampleCampaign }) {
  const speaker = usePlainSpeaker();
  const name = campaignTitle(speaker, file);
  const verb = speaker.say(['Empezar la campaña', 'Start the campaign']);
  return (
    <Tile
      ruleset={file.ruleset}
      title={name}
      teams={[]}
      actions={
        <Button
          aria-label={`${verb}: ${name}`}
          onClick={() => attempt(speaker, () => editNewCampaign(speaker, file))}
        >
          {verb}
        </Button>
      }
    >
      <p className="muted">{summary}</p>
      <Party file={file} />
    </Tile>
  );
}
