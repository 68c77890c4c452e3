import { Plus, Trash2 } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { DEFAULT_RELAYS, type RelayState, type RoomChange, type RoomView } from '../../host/index.js';
import type { Phrase } from '../../text/index.js';
import { useRefusal } from '../data/useRefusal.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Problems } from '../ui/Problems.js';

const STATES: Record<RelayState['state'], Phrase> = {
  connecting: ['Conectando…', 'Connecting…'],
  up: ['Funciona', 'Working'],
  down: ['No responde', 'No answer'],
  refused: ['Nos rechaza', 'Refuses us'],
};

interface AddressProps {
  readonly label: string;
  readonly initial?: string;
  readonly placeholder: string;
  /** Its button. */
  readonly children: ReactNode;
  onEnter(address: string): Promise<unknown>;
}

/** What is typed stays until it is taken, so a refused address can be mended. */
function AddressForm({ label, initial = '', placeholder, children, onEnter }: AddressProps) {
  const [typed, setTyped] = useState<string>();
  const { problems, attempt } = useRefusal();
  const enter = (event: FormEvent) => {
    event.preventDefault();
    if (typed !== undefined) attempt(() => onEnter(typed).then(() => setTyped(undefined)));
  };
  return (
    <form className="address-form" onSubmit={enter}>
      <label>
        <small>{label}</small>
        <input
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          placeholder={placeholder}
          value={typed ?? initial}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <Button type="submit" disabled={typed === undefined}>
        {children}
      </Button>
      <Problems problems={problems} />
    </form>
  );
}

/** The players' page and the relays, which few people need to touch. */
export function Connection({ room, change }: { room: RoomView; change(body: RoomChange): Promise<unknown> }) {
  const speaker = useSpeaker();
  const { problems, attempt } = useRefusal();
  const addresses = room.relays.map(({ address }) => address);
  const setRelays = (relays: readonly string[]) => attempt(() => change({ relays }));
  return (
    <>
      <AddressForm
        label={speaker.say(['Dirección de la página de los jugadores', "Address of the players' page"])}
        initial={room.site}
        placeholder="https://…"
        onEnter={(site) => change({ site })}
      >
        {speaker.say(['Guardar', 'Save'])}
      </AddressForm>
      <small>
        {speaker.say([
          'Repetidores: llevan la partida, cifrada, hasta los móviles. Basta con que funcione uno.',
          'Relays carry the game, encrypted, to the phones. One that works is enough.',
        ])}
      </small>
      <ul>
        {room.relays.map(({ address, state }) => (
          <li key={address} className="relay">
            <code>{address}</code>
            {room.isOpen && !room.isLocal && (
              <span className={state === 'up' ? 'tag connected' : 'tag'}>{speaker.say(STATES[state])}</span>
            )}
            {!room.areRelaysFixed && (
              <Button
                look="quiet"
                icon={Trash2}
                label={speaker.say(['Quitar {address}', 'Remove {address}'], { address })}
                onClick={() => setRelays(addresses.filter((other) => other !== address))}
              />
            )}
          </li>
        ))}
      </ul>
      <Problems problems={problems} />
      {!room.areRelaysFixed && (
        <AddressForm
          label={speaker.say(['Otro repetidor', 'Another relay'])}
          placeholder="wss://…"
          onEnter={(relay) => change({ relays: [...addresses, relay] })}
        >
          {speaker.say(['Añadir', 'Add'])}
        </AddressForm>
      )}
      {!room.areRelaysFixed && !room.isOpen && !DEFAULT_RELAYS.every((each) => addresses.includes(each)) && (
        <Button
          look="quiet"
          icon={Plus}
          onClick={() => setRelays([...new Set([...addresses, ...DEFAULT_RELAYS])])}
        >
          {speaker.say(['Añadir los repetidores públicos', 'Add the public relays'])}
        </Button>
      )}
    </>
  );
}
