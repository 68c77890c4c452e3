import { useSpeaker } from '../preferences.js';

interface Props {
  readonly addresses: readonly string[];
  readonly value: string;
  onChange(value: string): void;
}

/** The choice among this computer's addresses, where it has several. */
export function Address({ addresses, value, onChange }: Props) {
  const speaker = useSpeaker();
  if (addresses.length < 2) return null;
  return (
    <label className="stack">
      {speaker.say([
        'Dirección de este ordenador (si un móvil no entra, prueba otra)',
        "This computer's address (if a phone cannot get in, try another)",
      ])}
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {addresses.map((address) => (
          <option key={address}>{address}</option>
        ))}
      </select>
    </label>
  );
}
