import './characters.css';
import { itemIn, weaponIdOf } from '../../engine/index.js';
import { changedKeys, type Kit, kitRuleset, ownFields } from '../../formats/index.js';
import { type Data, type Field, isData, recordsIn } from '../../schema/index.js';
import { labelOf, type Speaker } from '../../text/index.js';
import { asDraftCombatant } from '../sheets/draft.js';
import { useSpeaker } from '../speaker.js';
import { summariseField } from '../ui/fields/form.js';

type Line = readonly [id: string, label: string, value: string];

/** One for each piece of gear and each skill, so that only those that change need be read. */
function linesOf(speaker: Speaker, key: string, field: Field, value: unknown): Line[] {
  if (field.kind === 'map')
    return Object.entries(isData(value) ? value : {}).map(([name, figure]) => [name, name, String(figure)]);
  const part = field.kind === 'list' ? field.of : field;
  if (part.kind !== 'record')
    return [
      [
        '',
        labelOf(speaker, key),
        key === 'name' ? String(value ?? '') : summariseField(speaker, field, value, key),
      ],
    ];
  return recordsIn([value].flat()).map((item, index) => {
    const whole = { ...itemIn(part.catalogue ?? {}, String(item.id)), ...item };
    const id = weaponIdOf(item, index);
    const numbers = [summariseField(speaker, part, whole, key), whole.text].filter(Boolean).join(' · ');
    return [id, speaker.item(asDraftCombatant({ ...whole, id })), numbers || '✓'];
  });
}

interface Props {
  readonly kit: Kit;
  /** A new hero has none. */
  readonly before?: Data;
  readonly after: Data;
}

/** What differs between two sheets. */
export default function Changes({ kit, before, after }: Props) {
  const speaker = useSpeaker(kit.ruleset);
  const keys = changedKeys({ before: before ?? { name: after.name }, after });
  const rows = Object.entries(ownFields(kitRuleset(kit))).flatMap(([key, field]) => {
    if (!keys.includes(key)) return [];
    const [was = [], is = []] = [before, after].map((sheet) => linesOf(speaker, key, field, sheet?.[key]));
    return [...new Map([...was, ...is].map(([id, label]) => [id, label]))].flatMap(([id, label]) => {
      const [old, now] = [was, is].map(
        (lines) => lines.find(([each]) => each === id)?.[2].replaceAll('\u00a0', ' ') || '—',
      );
      return old === now ? [] : { id: `${key} ${id}`, label, old, now };
    });
  });
  return (
    <table className="sheet-changes">
      {before && (
        <thead>
          <tr>
            <td />
            <th scope="col">{speaker.say(['Antes', 'Before'])}</th>
            <th scope="col">{speaker.say(['Después', 'After'])}</th>
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ id, label, old, now }) => (
          <tr key={id}>
            <th scope="row">{label}</th>
            {before && <td className="muted">{old}</td>}
            <td>{now}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
