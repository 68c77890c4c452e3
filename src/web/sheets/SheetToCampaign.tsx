import { BookPlus, Users } from 'lucide-react';
import { openCampaignDocument, reservedIds } from '../data/campaigns.js';
import { perform } from '../data/documents/history.js';
import { changeOf } from '../data/documents/shelves.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { attempt } from '../ui/toasts.js';
import { newMember, withMember, withReady } from './campaign-draft.js';
import { type DraftCombatant, nameOf } from './draft.js';

interface Props {
  readonly campaign: string;
  /** With its gear by reference. */
  readonly sheet: DraftCombatant;
  /** At the click, before anything is stored. */
  onChoose?(): void;
  /** With the member that it became, if it did. */
  onDone?(member?: DraftCombatant): void;
}

/** Copies a sheet into a campaign, as a member or as a ready combatant. */
export function SheetToCampaign({ campaign, sheet, onChoose, onDone }: Props) {
  const speaker = useSpeaker();
  const name = nameOf(sheet);
  const enlist = async () => {
    const document = await openCampaignDocument(campaign);
    const member = newMember(speaker, document.draft.get(), sheet, await reservedIds(campaign));
    const text = speaker.say(['{name} ya es del grupo.', '{name} is now in the party.'], { name });
    await perform(
      speaker,
      changeOf(text, document, (now) => withMember(now, member)),
    );
    onDone?.(member);
  };
  const shelve = async () => {
    const text = speaker.say(['{name} ya está en el catálogo.', '{name} is now in the catalogue.'], { name });
    await perform(
      speaker,
      changeOf(text, await openCampaignDocument(campaign), (now) => withReady(now, sheet)),
    );
    onDone?.();
  };
  const choose = (work: () => Promise<void>) => {
    onChoose?.();
    return attempt(speaker, work);
  };
  return (
    <>
      <Button icon={Users} onClick={() => choose(enlist)}>
        {speaker.say(['Al grupo', 'To the party'])}
      </Button>
      <Button icon={BookPlus} onClick={() => choose(shelve)}>
        {speaker.say(['Al catálogo', 'To the catalogue'])}
      </Button>
    </>
  );
}
