import { useState } from 'react';
import { useData } from '../../data/useData.js';
import { useRefusal } from '../../data/useRefusal.js';
import { token } from '../../routing.js';
import { useSpeaker } from '../../speaker.js';
import { Problems } from '../../ui/Problems.js';
import { request } from './server-client.js';

const network = (method: 'GET' | 'PUT', body?: { open: boolean }) =>
  request<{ open: boolean; canSwitch: boolean }>(token.get(), { method, path: '/network' }, { body });

/** Lets the local network in, if this device may say so. */
export async function openNetwork(): Promise<void> {
  if ((await network('GET')).canSwitch) await network('PUT', { open: true });
}

/** The switch that lets the local network in. After `onSwitch` the server's addresses are others. */
export function NetworkSwitch({ onSwitch }: { onSwitch(): unknown }) {
  const speaker = useSpeaker();
  const { data, reload } = useData(() => network('GET'));
  const [wanted, setWanted] = useState<boolean>();
  const { problems, attempt } = useRefusal();
  if (!data?.canSwitch) return null;
  const turn = async (open: boolean) => {
    setWanted(open);
    await attempt(() => network('PUT', { open }).then(onSwitch));
    await reload();
    setWanted(undefined);
  };
  return (
    <div className="network">
      <label>
        <input
          type="checkbox"
          role="switch"
          checked={wanted ?? data.open}
          aria-checked={wanted ?? data.open}
          onChange={({ target }) => wanted === undefined && turn(target.checked)}
        />{' '}
        {speaker.say(['Dejar entrar a los móviles de esta red', 'Let in phones on this network'])}
      </label>
      <small>
        {speaker.say([
          'Esa conexión no va cifrada: úsala en una red de confianza. Si el cortafuegos pregunta, permite las redes privadas.',
          'That connection is not encrypted: use it on a network that you trust. If the firewall asks, allow private networks.',
        ])}
      </small>
      <Problems problems={problems} />
    </div>
  );
}
