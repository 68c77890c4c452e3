import { Download } from 'lucide-react';
import { kitOf, PERSONAL_FIELDS, Reader, readPlayers } from '../../../formats/index.js';
import { Trust } from '../../characters/Trust.js';
import { client } from '../../data/client.js';
import { announceWrite } from '../../data/documents/news.js';
import { type DraftCombatant, nameOf, spelledOut } from '../../sheets/draft.js';
import { Button } from '../../ui/Button.js';
import { FilePicker } from '../../ui/FilePicker.js';
import { attempt } from '../../ui/toasts.js';
import type { CampaignEditing } from './useCampaign.js';

const loadFiles = () => import('../../characters/character-files.js');

/** What belongs to a member's player. Its file has that player's notes, and never the game master's. */
export function MemberPlayer({ campaign, member }: { campaign: CampaignEditing; member: DraftCombatant }) {
  const { id, speaker, draft, ruleset, rules } = campaign;
  const { notes, trusted = false } =
    readPlayers(draft.players).find((each) => each.member === member.id) ?? {};
  const download = async () => {
    const sheet = { ...spelledOut(ruleset, member), name: nameOf(member) };
    const { icon, counters } = new Reader().values(PERSONAL_FIELDS, sheet, []);
    const portrait = spelledOut(ruleset, member).portrait?.toString();
    await (await loadFiles()).downloadCharacter(ruleset, rules, { sheet, icon, counters, notes }, portrait);
  };
  return (
    <div className="sheet-form">
      <h3 className="eyebrow">{speaker.say(['Su jugador', 'Its player'])}</h3>
      <Trust home={id} character={member.id ?? ''} name={nameOf(member)} trusted={trusted} />
      {notes && <p className="notes">{notes}</p>}
      <div className="row">
        <Button icon={Download} onClick={() => attempt(speaker, download)}>
          {speaker.say(['Descargar el personaje', 'Download the character'])}
        </Button>
      </div>
    </div>
  );
}

export function OpenCharacter({
  campaign: { id, speaker, ruleset, rules, document },
}: {
  campaign: CampaignEditing;
}) {
  const open = async (file: File) => {
    await document.settle();
    const body = await (await loadFiles()).openCharacter(
      speaker,
      file,
      kitOf({ ruleset, rules, isKnown: () => true }),
    );
    await client.addHero({ id, body, lang: speaker.language });
    announceWrite();
  };
  return (
    <FilePicker look="quiet" onPick={(file) => attempt(speaker, () => open(file))}>
      {speaker.say(['De un archivo', 'From a file'])}
    </FilePicker>
  );
}
