import { Copy, Trash2, Ungroup } from 'lucide-react';
import { KeepButton } from '../library/KeepButton.js';
import { Button } from '../ui/Button.js';
import { problemsUnder, withChanges } from '../ui/fields/form.js';
import { Problems } from '../ui/Problems.js';
import { CombatantForm } from './CombatantForm.js';
import { countOf, type Entry, portable, rulesSoFar, spelledOut, withFreeName } from './draft.js';
import { separated } from './roster.js';
import type { Editing } from './useEditing.js';

/** The selected combatant. */
export function SheetPanel({ editing }: { editing: Editing }) {
  const { speaker, ruleset, entries, teams, mapped, selected } = editing;
  const entry = entries[selected];
  if (!entry)
    return (
      <p className="muted">
        {speaker.say([
          'Añade a alguien, y aquí verás su ficha.',
          'Add someone, and their sheet will be here.',
        ])}
      </p>
    );
  const problems = problemsUnder(editing.problems, ['combatants', selected]);
  const change = (next: Entry) => editing.setEntries(entries.with(selected, next));

  const duplicate = () => {
    const copy = withFreeName(entries, withChanges(entry, { at: undefined }));
    editing.setGrown(entries.toSpliced(selected + 1, 0, copy));
    editing.show({ entry: selected + 1 });
  };
  const kept = portable(spelledOut(ruleset, editing.file?.combatants[selected] ?? entry));

  return (
    <>
      <div className="row sheet-actions">
        <Button icon={Copy} onClick={duplicate}>
          {speaker.say(['Duplicar', 'Duplicate'])}
        </Button>
        {countOf(entry) > 1 && (
          <Button icon={Ungroup} onClick={() => editing.setEntries(separated(entries, selected))}>
            {speaker.say(['Separar las copias', 'Separate the copies'])}
          </Button>
        )}
        <KeepButton ruleset={ruleset.id} combatant={withChanges(kept, { control: undefined })} />
        <span className="spacer" />
        <Button look="danger" icon={Trash2} onClick={() => editing.remove(selected)}>
          {speaker.say(['Quitar', 'Remove'])}
        </Button>
      </div>
      {entry.script !== undefined && (
        <div className="row">
          <small>
            {speaker.say([
              'Sigue un guion: órdenes o tiradas ya escritas.',
              'It follows a script: orders or rolls already written.',
            ])}
          </small>
          <Button onClick={() => change(withChanges(entry, { script: undefined }))}>
            {speaker.say(['Quitar el guion', 'Drop the script'])}
          </Button>
        </div>
      )}
      <Problems speaker={speaker} problems={problemsUnder(problems, ['script'])} />
      <CombatantForm
        key={selected}
        ruleset={ruleset}
        entry={entry}
        problems={problems}
        encounter={{ teams, mapped }}
        rules={rulesSoFar(ruleset, editing.draft.houseRules)}
        onChange={change}
      />
    </>
  );
}
