import { useState } from 'react';
import type { Ruleset } from '../../engine/index.js';
import { COMBATANT } from '../../schema/index.js';
import type { Phrase } from '../../text/index.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Checkbox, toggled } from '../ui/Checkbox.js';
import { Dialog } from '../ui/Dialog.js';
import { nameOfChoice, withChanges } from '../ui/fields/form.js';
import { Group } from '../ui/fields/frames.js';
import { type Choices, Select } from '../ui/fields/scalars.js';
import { Avatar } from '../ui/icons/Avatar.js';
import { countedName, type DraftCombatant, headsIn, nameOf, spelledOut } from './draft.js';
import { NONE, type Outfit, outfitted } from './outfit.js';

export const OUTFIT_TITLE: Phrase = ['Equipar a varios', 'Equip several'];
const KEPT = '=';

interface Props {
  readonly ruleset: Ruleset;
  readonly entries: readonly DraftCombatant[];
  /** The team whose sheets are ticked at first; without one, all are. */
  readonly team?: string;
  memberOf?(entry: DraftCombatant): DraftCombatant | undefined;
  onApply(entries: DraftCombatant[], notice: string): void;
  onClose(): void;
}

/** Gives several sheets the same weapon, armour or mount, or takes theirs away, in one change. */
export function OutfitDialog({ ruleset, entries, team, memberOf, onApply, onClose }: Props) {
  const speaker = useSpeaker(ruleset.id);
  const form = { speaker, problems: [] };
  const [ticked, setTicked] = useState(() =>
    [...entries.keys()].filter((at) => team === undefined || entries[at]?.team === team),
  );
  const [outfit, setOutfit] = useState<Outfit>({});
  const results = entries.map((entry, at) =>
    ticked.includes(at) ? outfitted(ruleset, entry, outfit, memberOf?.(entry)) : entry,
  );
  const refused = entries.filter((_, at) => !results[at]).map(nameOf);
  const count = headsIn(entries.filter((_, at) => results[at] && ticked.includes(at)));

  const choicesOf = (key: string): Choices => {
    const field = ruleset.sheetFields[key];
    const item = field?.kind === 'list' ? field.of : field;
    if (!item || !('catalogue' in item)) return [];
    return [
      [KEPT, speaker.say(['Sin cambios', 'No change'])],
      [NONE, speaker.say(key !== 'weapons' ? ['Ninguna', 'None'] : ['Solo los puños', 'Fists only'])],
      ...Object.keys(item.catalogue ?? {}).map((id) => [id, nameOfChoice(speaker, item, id)] as const),
    ];
  };
  const choose = (key: string, id: string) => {
    const isRidden = (each: string, chosen: string) => ruleset.aims.includes(each) && chosen !== NONE;
    const others = Object.entries(outfit).filter(
      (other) => !(isRidden(key, id) && id !== KEPT && isRidden(...other)),
    );
    setOutfit(withChanges(Object.fromEntries(others), { [key]: id === KEPT ? undefined : id }));
  };
  const apply = () => {
    onApply(
      entries.map((entry, at) => results[at] ?? entry),
      speaker.say(
        [
          'Has equipado a {count} {count|combatiente|combatientes}.',
          'You equipped {count} {count|combatant|combatants}.',
        ],
        { count },
      ),
    );
    onClose();
  };

  return (
    <Dialog title={speaker.say(OUTFIT_TITLE)} onClose={onClose}>
      <Group form={form} path={[]} label={speaker.say(['A quiénes', 'Who'])}>
        <div className="checks">
          {entries.map((entry, at) => (
            <Checkbox key={at} checked={ticked.includes(at)} onChange={() => setTicked(toggled(ticked, at))}>
              <Avatar of={spelledOut(ruleset, { ...memberOf?.(entry), ...entry })} /> {countedName(entry)}
            </Checkbox>
          ))}
        </div>
      </Group>
      {Object.values(ruleset.equipment ?? {}).map(({ key }) => (
        <Select
          key={key}
          form={form}
          field={{ ...COMBATANT, fallback: KEPT }}
          path={[key]}
          label={speaker.termOrId('keys', key)}
          value={outfit[key]}
          choices={choicesOf(key)}
          onChange={(id) => choose(key, String(id))}
        />
      ))}
      <small role="status">
        {refused.length > 0
          ? speaker.say(
              [
                '{refused} no {refused|cambia|cambian}: lo que viene de una ficha del grupo se quita en la campaña.',
                "{refused} will not change: what comes from a party's sheet is removed in the campaign.",
              ],
              { refused },
            )
          : speaker.say([
              'Lo que elijas sustituye a lo que llevan, pero una capacidad se añade.',
              'What you choose replaces what they have, but an ability is added.',
            ])}
      </small>
      <Button look="primary" disabled={count === 0 || Object.keys(outfit).length === 0} onClick={apply}>
        {speaker.say(['Equipar a {count}', 'Equip {count}'], { count })}
      </Button>
    </Dialog>
  );
}
