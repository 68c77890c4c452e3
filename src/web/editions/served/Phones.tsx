import { useState } from 'react';
import { useData } from '../../data/useData.js';
import { useRefusal } from '../../data/useRefusal.js';
import { useSpeaker } from '../../preferences.js';
import { token } from '../../routing.js';
import { Problems } from '../../ui/Problems.js';
import { request } from './server-client.js';

export interface PhonesProps {
  /** Where players can find the table. */
  readonly addresses: readonly string[];
  /** They may be others now. */
  onSwitch(): unknown;
}

const network = (method: 'GET' | 'PUT', body?: { open: boolean }) =>
  request<{ open: boolean; canSwitch: boolean }>(token.get(), { method, path: '/network' }, { body });

/** The switch that lets the local network in. */
export function Phones({ addresses, onSwitch }: PhonesProps) {
  const speaker = useSpeaker();
  const { data, reload } = useData(() => network('GET'));
  const [wanted, setWanted] = useState<boolean>();
  const { problems, attempt } = useRefusal();
  if (!data?.canSwitch) return null;
  const turn = async (open: boolean) => {
    setWanted(open);
    await attempt(() => network('PUT', { open }));
    await Promise.all([reload(), onSwitch()]);
    setWanted(undefined);
  };
  return (
    <div className="invite-notice stack">
      <label className="network-switch">
        <input
          type="checkbox"
          role="switch"
          checked={wanted ?? data.open}
          aria-checked={wanted ?? data.open}
          onChange={({ target }) => wanted === undefined && turn(target.checked)}
        />
        {speaker.say(['Dejar entrar a los móviles de esta red', 'Let in phones on this network'])}
      </label>
      <p>
        {speaker.say(
          !data.open
            ? [
                'Por ahora los enlaces solo funcionan en este ordenador.',
                'For now the links work only on this computer.',
              ]
            : addresses.length === 0
              ? [
                  'Este ordenador no está en ninguna red. Conéctalo a la wifi de los móviles.',
                  "This computer is on no network. Connect it to the phones' Wi-Fi.",
                ]
              : [
                  'La conexión no va cifrada: úsala en una red de confianza. Si el cortafuegos pregunta, permite las redes privadas.',
                  'The connection is not encrypted: use it on a network that you trust. If the firewall asks, allow private networks.',
                ],
        )}
      </p>
      <Problems problems={problems} />
    </div>
  );
}
