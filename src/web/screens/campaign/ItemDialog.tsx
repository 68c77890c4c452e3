import { itemIn, READY_CONDITIONS, type Ruleset } from '../../../engine/index.js';
import { byReference, catalogueFields, itemsIn } from '../../../formats/index.js';
import { rulesetOf } from '../../../games/index.js';
import { type Data, record } from '../../../schema/index.js';
import { CombatantForm } from '../../sheets/CombatantForm.js';
import { sectionOf, withItems, withoutItem } from '../../sheets/campaign-draft.js';
import { asDraftCombatant } from '../../sheets/draft.js';
import { Dialog } from '../../ui/Dialog.js';
import { DialogFoot } from '../../ui/documents/DialogFoot.js';
import { FieldsInput } from '../../ui/FieldInput.js';
import { CONDITION_HELP, problemsUnder, summariseField } from '../../ui/fields/form.js';
import type { Duel } from './duel.js';
import type { CampaignEditing } from './useCampaign.js';
import { WorkedExample } from './WorkedExample.js';

const conditionIn = ({ conditions }: Ruleset, id: string) => ({
  ...(conditions?.find((each) => each.id === id) ?? READY_CONDITIONS[id]),
});

/** A weapon goes in the attacker's hands, and any other gear on the target. */
function staging(ruleset: Ruleset, section: string, id: string, name: string) {
  const key = ruleset.equipment?.[section]?.key;
  return (duel: Duel): Duel => {
    if (section === 'combatants') return { ...duel, attacker: { from: id, name } };
    if (key === undefined) {
      const { attack = 0, defense = 0 } = conditionIn(ruleset, id);
      return { ...duel, condition: { name, attack, defense } };
    }
    if (ruleset.sheetFields[key]?.kind === 'list')
      return { ...duel, attacker: { ...duel.attacker, [key]: [id] } };
    // Nobody rides two things at once.
    const sheet = Object.entries({ ...ruleset.templates[duel.target.from ?? ''], ...duel.target });
    const afoot = sheet.filter(([part]) => part !== 'from' && !ruleset.aims.includes(part));
    return { ...duel, target: { ...Object.fromEntries(afoot), [key]: id } };
  };
}

interface Props {
  readonly campaign: CampaignEditing;
  readonly section: string;
  readonly id: string;
  onClose(): void;
}

/** One item of the catalogue. One of ours becomes the group's own as soon as something is typed over it. */
export function ItemDialog({ campaign, section, id, onClose }: Props) {
  const { speaker, ruleset, draft, edit } = campaign;
  const game = rulesetOf(draft.ruleset);
  const items = sectionOf(draft, section);
  const index = items.findIndex((each) => each.id === id);
  const item = items[index] ?? { id };
  const ours = itemIn(itemsIn(game, section), id);
  const base =
    ours && byReference(catalogueFields(game)[section] ?? {}, { ...ours, name: speaker.item({ id }) });
  const { id: _id, known: _known, ...fields } = catalogueFields(ruleset)[section] ?? {};
  const name = speaker.item(asDraftCombatant(item));
  const { attack, defense } = conditionIn(ruleset, id);
  // The example is of blows, so it has nothing to show of a potion or a poison.
  const hasExample = section === 'conditions' ? Boolean(attack || defense) : section !== 'abilities';
  const problems = problemsUnder(campaign.problems, ['catalogue', section, index]);
  const change = (next: Data) =>
    edit(
      ours && Object.keys(next).length === 1
        ? withoutItem(section, id)
        : (now) => withItems(now, section, [next]),
    );

  return (
    <Dialog wide title={name} onClose={onClose}>
      {ours && (
        <p className="muted">
          {speaker.say(
            [
              'En Asalto: {numbers}. Lo que dejes en blanco sigue así.',
              'In Asalto: {numbers}. What you leave blank stays so.',
            ],
            {
              numbers: summariseField(speaker, record(fields), ours),
            },
          )}
        </p>
      )}
      {section === 'combatants' ? (
        <CombatantForm
          refers
          ruleset={ruleset}
          rules={campaign.rules}
          base={base}
          entry={asDraftCombatant(item)}
          problems={problems}
          onChange={change}
        />
      ) : (
        <FieldsInput
          form={{
            speaker,
            problems,
            isUnfolded: section !== 'abilities',
            help: section === 'conditions' ? CONDITION_HELP : {},
          }}
          fields={fields}
          base={base}
          value={item}
          onChange={(next) => change(next)}
        />
      )}
      {hasExample && (
        <WorkedExample
          campaign={campaign}
          without={withoutItem(section, id)}
          staged={staging(ruleset, section, id, name)}
          isAttackerGiven={section === 'combatants'}
        />
      )}
      <DialogFoot saving={campaign.saving} onDone={onClose} />
    </Dialog>
  );
}
