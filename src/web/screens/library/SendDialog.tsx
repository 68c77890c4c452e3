import { Plus } from 'lucide-react';
import { rulesetOf } from '../../../games/index.js';
import { editNewEncounter, titleOf } from '../../data/actions.js';
import { campaignTitle, useCampaigns, useLooseEncounters } from '../../data/campaigns.js';
import { perform } from '../../data/documents/history.js';
import { changeOf, openEncounter } from '../../data/documents/shelves.js';
import { navigate } from '../../routing.js';
import { adopted } from '../../sheets/campaign-draft.js';
import { draftCombatants, type EncounterDraft } from '../../sheets/draft.js';
import type { ListedSheet } from '../../sheets/picker/sheets.js';
import { picked, teamsOfDraft, withLineup } from '../../sheets/roster.js';
import { SheetToCampaign } from '../../sheets/SheetToCampaign.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Problems } from '../../ui/Problems.js';
import { TeamMark } from '../../ui/teams.js';
import { attempt, toast } from '../../ui/toasts.js';

/** Adds a copy of a sheet to a campaign or to a team of a loose encounter, or starts a new encounter with it. */
export function SendDialog({
  sheet: { ruleset, combatant, name },
  onClose,
}: {
  sheet: ListedSheet;
  onClose(): void;
}) {
  const speaker = useSpeaker(ruleset);
  const { loose, problems } = useLooseEncounters(ruleset);
  const { data: campaigns } = useCampaigns();
  const referring = adopted(rulesetOf(ruleset), combatant);
  const including = (draft: EncounterDraft, team?: string) => {
    const teams = teamsOfDraft(speaker, draft);
    const entries = picked(draftCombatants(draft), { ...combatant, team: team ?? teams[0] }, teams);
    return withLineup(speaker, draft, { entries, teams, mapped: false });
  };
  const send = async (id: string, team: string) => {
    onClose();
    const encounter = await openEncounter(id);
    const title = titleOf(speaker, encounter.draft.get().name);
    const text = speaker.say(['Has añadido a {name} a «{title}».', '{name} is now in "{title}".'], {
      name,
      title,
    });
    await perform(
      speaker,
      changeOf(text, encounter, (draft) => including(draft, team)),
      true,
    );
    toast({
      text,
      action: { label: speaker.say(['Abrir', 'Open']), run: () => navigate(`/encounter/${id}`) },
    });
  };
  return (
    <Dialog title={speaker.say(['¿Adónde va {name}?', 'Where does {name} go?'], { name })} onClose={onClose}>
      <Problems problems={problems} />
      <Button
        icon={Plus}
        onClick={() =>
          attempt(speaker, () => editNewEncounter(including({ format: 1, ruleset, combatants: [] })))
        }
      >
        {speaker.say(['A un encuentro nuevo', 'To a new encounter'])}
      </Button>
      {campaigns
        ?.filter(({ file }) => file.ruleset === ruleset)
        .map(({ id, file }) => (
          <fieldset key={id} className="group">
            <legend>{`${speaker.term('keys', 'campaign')}: ${campaignTitle(speaker, file)}`}</legend>
            <div className="row">
              <SheetToCampaign campaign={id} sheet={referring} onChoose={onClose} />
            </div>
          </fieldset>
        ))}
      {loose.map((stored) => (
        <fieldset key={stored.id} className="group">
          <legend>{titleOf(speaker, stored.data.name)}</legend>
          <div className="row">
            {teamsOfDraft(speaker, stored.data).map((team, index) => (
              <Button key={team} onClick={() => attempt(speaker, () => send(stored.id, team))}>
                <TeamMark index={index} /> <span className="clip">{team}</span>
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
    </Dialog>
  );
}
