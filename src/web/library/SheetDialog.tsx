import { useMemo, useState } from 'react';
import { rulesetOf } from '../../games/index.js';
import { client } from '../client.js';
import { CombatantForm } from '../editor/CombatantForm.js';
import { check, portable } from '../editor/draft.js';
import { SaveStatus } from '../editor/SaveStatus.js';
import { type Edited, FORKED, useAutosave } from '../editor/useAutosave.js';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { problemsUnder } from '../ui/fields/form.js';
import { Problems } from '../ui/Problems.js';
import type { LibraryItem } from './sheets.js';

/** Edits one sheet of the library, saving as it goes. */
export function SheetDialog({ item, onClose, ...edited }: Edited & { item: LibraryItem; onClose(): void }) {
  const { ruleset } = item;
  const speaker = useSpeaker(ruleset);
  const [entry, setEntry] = useState(item.combatant);
  const { data, problems } = useMemo(() => {
    const checked = check({ ruleset, combatants: [{ ...entry, team: '-' }] });
    const read = checked.file?.combatants[0];
    return {
      data: { ruleset, combatant: read ? portable(read) : entry },
      problems: problemsUnder(checked.problems, ['combatants', 0]),
    };
  }, [ruleset, entry]);
  const saving = useAutosave('library', edited, data);
  const close = async () => {
    await saving.settle();
    // A sheet with nothing typed is not worth keeping; if it cannot be deleted, it is only listed as unfinished.
    if (Object.keys(entry).length === 0)
      await client.deleteDocument({ shelf: 'library', id: saving.id }).catch(() => undefined);
    onClose();
  };
  return (
    <Dialog
      wide
      title={speaker.say(['Ficha de {title}', '{title} sheet'], { title: speaker.game?.title ?? '' })}
      onClose={close}
    >
      <Problems problems={saving.problems} />
      {saving.id !== edited.id && (
        <p className="field-error" role="status">
          {speaker.say(FORKED)}
        </p>
      )}
      <CombatantForm ruleset={rulesetOf(ruleset)} entry={entry} problems={problems} onChange={setEntry} />
      <div className="row">
        <SaveStatus saving={saving} />
        <span className="spacer" />
        <Button look="primary" onClick={close}>
          {speaker.say(['Hecho', 'Done'])}
        </Button>
      </div>
    </Dialog>
  );
}
