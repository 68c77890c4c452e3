import { QrCode as QrIcon, Trash2, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SeatSummary } from '../../../../host/index.js';
import { IS_SERVED } from '../../../data/client.js';
import { CopyLink } from '../../../invite/CopyLink.js';
import { QrCode } from '../../../invite/QrCode.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';

interface Props {
  readonly seat: SeatSummary;
  readonly name: string;
  readonly address: string;
  /** One code at a time, so that nobody scans a neighbour's. */
  readonly isShown: boolean;
  /** The form that gives the link other combatants. */
  readonly children: ReactNode;
  onToggle(): void;
  onRevoke(): void;
}

export function SeatCard({ seat, name, address, isShown, onToggle, onRevoke, children }: Props) {
  const speaker = useSpeaker();
  const { kind, devices, combatants, token } = seat;
  // Once the link has other combatants, the form that gave them closes.
  const [changing, setChanging] = useState<string>();
  const isChanging = changing === combatants.join();
  const link = `${address}/#${kind === 'screen' ? 'screen' : 'seat'}=${token}`;
  return (
    <li className="card stack">
      <div className="row">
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
        {IS_SERVED && (
          <>
            <Button icon={QrIcon} aria-pressed={isShown} onClick={onToggle}>
              {speaker.say(['Código', 'Code'])}
            </Button>
            <CopyLink link={link} name={name} />
          </>
        )}
        {kind !== 'screen' && (
          <Button
            look="quiet"
            icon={Users}
            aria-pressed={isChanging}
            label={speaker.say(
              ['Dar otros combatientes al enlace de {name}', "Give {name}'s link other combatants"],
              { name },
            )}
            onClick={() => setChanging(isChanging ? undefined : combatants.join())}
          />
        )}
        <Button
          look="quiet"
          icon={Trash2}
          label={speaker.say(['Retirar el enlace de {name}', "Revoke {name}'s link"], { name })}
          onClick={onRevoke}
        />
      </div>
      {isChanging && children}
      {isShown && (
        <div className="invitation">
          <QrCode text={link} label={speaker.say(['Código QR de {name}', "{name}'s QR code"], { name })} />
          <a href={link} target="_blank" rel="noreferrer">
            {link}
          </a>
        </div>
      )}
    </li>
  );
}
