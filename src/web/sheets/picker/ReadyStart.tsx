import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import type { Ruleset } from '../../../engine/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { withChanges } from '../../ui/fields/form.js';
import type { DraftCombatant } from '../draft.js';
import { Picks, READY_NOTE } from './parts.js';
import { type ListedSheet, type Listing, readySheets } from './sheets.js';

interface Props extends Pick<Listing, 'rules'> {
  readonly ruleset: Ruleset;
  readonly entry: DraftCombatant;
  readonly isBlank: boolean;
  onChange(entry: DraftCombatant): void;
}

/** Fills a blank sheet with a ready one's numbers and gear. It stays afterwards, so that another can be tried. */
export function ReadyStart({ ruleset, rules, entry, isBlank, onChange }: Props) {
  const speaker = useSpeaker(ruleset.id);
  const [isOpen, setOpen] = useState(false);
  const [last, setLast] = useState<DraftCombatant>();
  if (!isBlank && !last) return null;
  const title = speaker.say(['Partir de una ficha lista', 'Start from a ready sheet']);
  const start = ({ combatant }: ListedSheet) => {
    const unchosen = (key: string): unknown[] => [undefined, last?.[key], speaker.term('keys', 'combatant')];
    const isUnchosen = (key: string) => unchosen(key).includes(entry[key]);
    const keys = [...['name', 'icon'].filter(isUnchosen), 'size', ...Object.keys(ruleset.sheetFields)];
    onChange(withChanges(entry, Object.fromEntries(keys.map((key) => [key, combatant[key]]))));
    setLast(combatant);
    setOpen(false);
  };
  return (
    <div className="row">
      <Button look={isBlank ? 'primary' : 'quiet'} icon={Sparkles} onClick={() => setOpen(true)}>
        {isBlank ? title : speaker.say(['Partir de otra', 'Start from another'])}
      </Button>
      {isBlank && (
        <small>{speaker.say(['O escribe sus números abajo.', 'Or type its numbers below.'])}</small>
      )}
      {isOpen && (
        <Dialog wide title={title} onClose={() => setOpen(false)}>
          <small>{speaker.say(READY_NOTE)}</small>
          <Picks
            sheets={readySheets(speaker.language, ruleset, { rules }).filter(({ numbers }) => numbers)}
            onPick={start}
          />
        </Dialog>
      )}
    </div>
  );
}
