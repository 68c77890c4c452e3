import { useMemo, useState } from 'react';
import { rulesetOf } from '../../../games/index.js';
import { client } from '../../data/client.js';
import { announceWrite } from '../../data/documents/news.js';
import { FORKED, type OpenDocument } from '../../data/documents/open-document.js';
import { useDocument } from '../../data/documents/useDocument.js';
import { CombatantForm } from '../../sheets/CombatantForm.js';
import { check, portable } from '../../sheets/draft.js';
import type { LibraryItem } from '../../sheets/picker/sheets.js';
import { useSpeaker } from '../../speaker.js';
import { Dialog } from '../../ui/Dialog.js';
import { DialogFoot } from '../../ui/documents/DialogFoot.js';
import { problemsUnder } from '../../ui/fields/form.js';
import { Problems } from '../../ui/Problems.js';
import { attempt } from '../../ui/toasts.js';

const checkAlone = ({ ruleset, combatant }: LibraryItem) =>
  check({ ruleset, combatants: [{ ...combatant, team: '-' }] });

function tidy(item: LibraryItem): LibraryItem {
  const read = checkAlone(item).file?.combatants[0];
  return read ? { ...item, combatant: portable(read) } : item;
}

/** Edits one sheet of the library, saving as it goes. */
export function LibrarySheetDialog({
  document,
  onClose,
}: {
  document: OpenDocument<LibraryItem>;
  onClose(): void;
}) {
  const { ruleset } = document.draft.get();
  const speaker = useSpeaker(ruleset);
  const { draft, saving, edit } = useDocument(speaker, document);
  const [firstId] = useState(document.id);
  document.tidy = tidy;
  const problems = useMemo(() => problemsUnder(checkAlone(draft).problems, ['combatants', 0]), [draft]);
  const finish = async () => {
    await document.settle();
    // A sheet with nothing typed is not worth keeping; if it cannot be deleted, it is only listed as unfinished.
    if (Object.keys(document.draft.get().combatant).length === 0)
      await client.deleteDocument({ shelf: 'library', id: document.id }).then(announceWrite, () => undefined);
  };
  const close = () => {
    onClose();
    return attempt(speaker, finish);
  };
  return (
    <Dialog
      wide
      title={speaker.say(['Ficha de {title}', '{title} sheet'], { title: speaker.game?.title ?? '' })}
      onClose={close}
    >
      <Problems problems={saving.problems} />
      {document.id !== firstId && (
        <p className="field-error" role="status">
          {speaker.say(FORKED)}
        </p>
      )}
      <CombatantForm
        ruleset={rulesetOf(ruleset)}
        entry={draft.combatant}
        problems={problems}
        onChange={(combatant) => edit((item) => ({ ...item, combatant }))}
      />
      <DialogFoot saving={saving} onDone={close} />
    </Dialog>
  );
}
