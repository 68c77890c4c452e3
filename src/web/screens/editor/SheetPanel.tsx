import { Copy, Trash2, Ungroup } from 'lucide-react';
import { selfSufficient } from '../../../formats/index.js';
import { CombatantForm } from '../../sheets/CombatantForm.js';
import {
  countOf,
  type DraftCombatant,
  nameOf,
  partInScene,
  portable,
  spelledOut,
  withFreeName,
} from '../../sheets/draft.js';
import { memberOf } from '../../sheets/member-lines.js';
import { separated } from '../../sheets/roster.js';
import { SheetToCampaign } from '../../sheets/SheetToCampaign.js';
import { Button } from '../../ui/Button.js';
import { problemsUnder, withChanges } from '../../ui/fields/form.js';
import { Problems } from '../../ui/Problems.js';
import { KeepButton } from './KeepButton.js';
import type { Editing } from './useEditing.js';

/** The selected combatant. */
export function SheetPanel({ editing }: { editing: Editing }) {
  const { speaker, ruleset, entries, teams, mapped, selected, campaign } = editing;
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
  const change = (next: DraftCombatant) => editing.setEntries(entries.with(selected, next));

  const duplicate = () => {
    const copy = withFreeName(entries, withChanges(entry, { at: undefined }));
    editing.setGrown(entries.toSpliced(selected + 1, 0, copy));
    editing.show({ entry: selected + 1 });
  };
  const member = campaign && memberOf(campaign.file, entry);
  const whole = spelledOut(ruleset, editing.file?.combatants[selected] ?? { ...member, ...entry });
  const kept = portable(selfSufficient(ruleset, whole, editing.rules));
  const becomeMember = (joiner?: DraftCombatant) =>
    joiner && change({ member: joiner.id, ...partInScene(entry) });

  return (
    <>
      <div className="row sheet-actions">
        {entry.member === undefined && (
          <Button icon={Copy} onClick={duplicate}>
            {speaker.say(['Duplicar', 'Duplicate'])}
          </Button>
        )}
        {countOf(entry) > 1 && (
          <Button icon={Ungroup} onClick={() => editing.setEntries(separated(entries, selected))}>
            {speaker.say(['Separar las copias', 'Separate the copies'])}
          </Button>
        )}
        <KeepButton ruleset={ruleset.id} combatant={withChanges(kept, { control: undefined })} />
        {campaign && entry.member === undefined && countOf(entry) === 1 && (
          <SheetToCampaign campaign={campaign.id} sheet={portable(entry)} onDone={becomeMember} />
        )}
        <span className="spacer" />
        <Button look="danger" icon={Trash2} onClick={() => editing.remove(selected)}>
          {speaker.say(['Quitar', 'Remove'])}
        </Button>
      </div>
      {campaign && member && (
        <p className="muted">
          <b>{nameOf(entry)}</b>{' '}
          {speaker.say([
            'es del grupo: lo que escribas aquí vale solo para este encuentro.',
            'is in the party: what you type here holds for this encounter only.',
          ])}{' '}
          <a href={`#/campaign/${campaign.id}`}>
            {speaker.say(['Su ficha está en la campaña.', 'The sheet is in the campaign.'])}
          </a>
        </p>
      )}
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
      <Problems
        speaker={speaker}
        problems={['script', 'member', 'from'].flatMap((key) => problemsUnder(problems, [key]))}
      />
      <CombatantForm
        key={selected}
        ruleset={ruleset}
        entry={entry}
        problems={problems}
        encounter={{ teams, mapped }}
        rules={editing.rules}
        refers={Boolean(campaign)}
        base={member}
        onChange={change}
      />
    </>
  );
}
