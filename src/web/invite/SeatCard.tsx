import { Ellipsis, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type SeatSummary, writeLink } from '../../host/index.js';
import { IS_SERVED } from '../data/client.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { CopyLink } from './CopyLink.js';

interface Props {
  readonly seat: Pick<SeatSummary, 'kind' | 'token' | 'devices' | 'link'>;
  readonly name: string;
  /** The server's own, for a seat that has no link through the room. */
  readonly addresses: readonly string[];
  readonly isOpen: boolean;
  /** What else shows once it is open. */
  readonly children?: ReactNode;
  onToggle(): void;
  onRevoke(): unknown;
}

export function SeatCard({ seat, name, addresses, isOpen, onToggle, onRevoke, children }: Props) {
  const speaker = useSpeaker();
  const { kind, devices, token } = seat;
  const role = kind === 'screen' ? kind : 'seat';
  const direct = `${addresses[0] ?? location.origin}/${writeLink({ role, token, room: '', relays: [] })}`;
  const link = seat.link ?? (IS_SERVED ? direct : undefined);
  return (
    <li className="card stack">
      <div className="seat-line">
        <b className="clip">{name}</b>
        <span className={devices > 0 ? 'tag connected' : 'tag'}>
          {speaker.say(
            devices > 0
              ? ['{devices} {devices|conectado|conectados}', '{devices} connected']
              : ['Sin conectar', 'Not connected'],
            { devices },
          )}
        </span>
        <span className="spacer" />
        <Button
          look="quiet"
          icon={Ellipsis}
          aria-expanded={isOpen}
          label={speaker.say(['El asiento de {name}', "{name}'s seat"], { name })}
          onClick={onToggle}
        />
        <Button
          look="quiet"
          icon={Trash2}
          label={speaker.say(['Retirar el asiento de {name}', "Revoke {name}'s seat"], { name })}
          onClick={onRevoke}
        />
      </div>
      {isOpen && (
        <>
          <small>
            {speaker.say(
              link
                ? [
                    'Su enlace propio, para mandarlo en privado: quien lo abre entra sin pedirlo.',
                    'Its own link, to send in private: whoever opens it is in without asking.',
                  ]
                : [
                    'Tendrá enlace propio cuando abras la sala.',
                    'It will have its own link once you open the room.',
                  ],
            )}
          </small>
          {link && <CopyLink link={link} name={name} isShown />}
          {children}
        </>
      )}
    </li>
  );
}
