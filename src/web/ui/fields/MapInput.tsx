import { type Field, isData } from '../../../schema/index.js';
import type { FieldProps } from './form.js';
import { AddButton, Group, RemoveButton } from './frames.js';
import { useTyped } from './useTyped.js';

type Row = readonly [key: string, typed: string];

const rowsOf = (value: unknown): Row[] =>
  Object.entries(isData(value) ? value : {}).map(([key, inner]) => [key, [inner].flat().join(' ')]);

/** Named values, such as counters. */
export function MapInput(props: FieldProps<Field & { kind: 'map' }>) {
  const { form, field, label, value, onChange } = props;
  const { speaker } = form;
  const isList = field.of.kind === 'list';
  // An object would merge and reorder rows while their names are being typed, so the rows are kept here.
  const [typed, setTyped] = useTyped<readonly Row[]>(value);
  const rows = typed ?? rowsOf(value);
  const set = (next: readonly Row[]) => {
    const sent = Object.fromEntries(
      next
        .filter(([key]) => key.trim())
        .map(([key, text]) => [key, isList ? (text.match(/[^\s,]+/g) ?? []) : text]),
    );
    setTyped(next, sent);
    onChange(sent);
  };
  const isRepeated = new Set(rows.map(([key]) => key)).size < rows.length;
  const columns = isList
    ? [speaker.term('keys', 'actions'), speaker.say(['Segundos: 4 8 12', 'Seconds: 4 8 12'])]
    : [speaker.term('keys', 'name'), speaker.term('keys', 'value')];
  return (
    <Group {...props} deep>
      {rows.map((row, index) => (
        <div className="pair" key={index}>
          {columns.map((column, side) => (
            <input
              key={column}
              aria-label={`${label} ${index + 1}: ${column}`}
              placeholder={column}
              value={row[side]}
              onChange={({ target }) =>
                set(rows.with(index, side ? [row[0], target.value] : [target.value, row[1]]))
              }
            />
          ))}
          <RemoveButton
            form={form}
            label={`${label} ${index + 1}`}
            onClick={() => set(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      {isRepeated && (
        <small className="field-error">
          {speaker.say([
            'Hay un nombre repetido: solo cuenta el último.',
            'A name is repeated: only the last counts.',
          ])}
        </small>
      )}
      <AddButton
        form={form}
        label={label}
        disabled={rows.length >= field.max || rows.some(([key]) => key === '')}
        onClick={() => set([...rows, ['', isList ? '' : '0']])}
      />
    </Group>
  );
}
