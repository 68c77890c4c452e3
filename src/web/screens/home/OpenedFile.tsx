import { useId, useState } from 'react';
import type { WrittenCombatant } from '../../../engine/index.js';
import { editNewEncounter } from '../../data/actions.js';
import { addEncounter, campaignTitle, editNewCampaign, openCampaignDocument } from '../../data/campaigns.js';
import { perform } from '../../data/documents/history.js';
import { changeOf } from '../../data/documents/shelves.js';
import GearImport from '../../files/GearImport.js';
import RosterImport from '../../files/RosterImport.js';
import { navigate } from '../../routing.js';
import { adopted, type CampaignDraft } from '../../sheets/campaign-draft.js';
import { useSpeaker } from '../../speaker.js';
import { attempt } from '../../ui/toasts.js';
import BackupForm from './BackupForm.js';
import type { FileOffer } from './open-file.js';
import type { ImportTarget } from './spreadsheet-offer.js';

function Spreadsheet({ file, name, destinations }: FileOffer & { kind: 'spreadsheet' }) {
  const speaker = useSpeaker();
  const field = useId();
  const [chosen, setChosen] = useState(0);
  const destination = destinations[chosen];
  if (!destination) return null;
  const { id, campaign, ruleset, rules, section } = destination;

  const labelOf = (each: ImportTarget) => {
    const place = each.id
      ? campaignTitle(speaker, each.campaign)
      : speaker.say(section ? ['Una campaña nueva', 'A new campaign'] : ['Ninguna', 'None']);
    return `${place} · ${speaker.title(each.ruleset.id)}`;
  };
  const addRows = (rows: WrittenCombatant[]) => {
    const combatants = id ? rows.map((row) => adopted(ruleset, row)) : rows;
    const encounter = { format: 1, ruleset: ruleset.id, name, combatants };
    return attempt(speaker, () => (id ? addEncounter(speaker, id, encounter) : editNewEncounter(encounter)));
  };
  const addGear = (change: (now: CampaignDraft) => CampaignDraft, notice: string) =>
    attempt(speaker, async () => {
      if (!id) return editNewCampaign(speaker, change(campaign), 'catalogue');
      await perform(speaker, changeOf(notice, await openCampaignDocument(id), change));
      navigate(`/campaign/${id}/catalogue`);
    });
  return (
    <>
      <div className="field">
        <label htmlFor={field}>
          {speaker.say(
            section
              ? [
                  'Es una lista de equipo. ¿Para qué campaña es?',
                  'It is a list of gear. Which campaign is it for?',
                ]
              : [
                  'Sus combatientes formarán un encuentro nuevo. ¿De qué campaña y juego?',
                  'Its combatants will make a new encounter. In which campaign and game?',
                ],
          )}
        </label>
        <select id={field} value={chosen} onChange={({ target }) => setChosen(Number(target.value))}>
          {destinations.map((each, index) => (
            <option key={each.id ?? each.ruleset.id} value={index}>
              {labelOf(each)}
            </option>
          ))}
        </select>
      </div>
      {section ? (
        <GearImport key={chosen} campaign={campaign} section={section} file={file} onImport={addGear} />
      ) : (
        <RosterImport ruleset={ruleset} rules={rules} teams={[]} file={file} onImport={addRows} />
      )}
    </>
  );
}

/** What can be done with a file that is neither an encounter nor a save. */
export default function OpenedFile({ offer }: { offer: FileOffer }) {
  return offer.kind === 'backup' ? <BackupForm file={offer.file} /> : <Spreadsheet {...offer} />;
}
