import '../../invite/invite.css';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Phones } from '#edition/Phones.js';
import { client, IS_SERVED } from '../../data/client.js';
import { useData } from '../../data/useData.js';
import { Address } from '../../invite/Address.js';
import { CopyLink } from '../../invite/CopyLink.js';
import { QrCode } from '../../invite/QrCode.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { Problems } from '../../ui/Problems.js';
import { attempt } from '../../ui/toasts.js';

interface Props {
  readonly campaign: string;
  readonly member: string;
  readonly name: string;
  onRevoked(): void;
}

const REFRESH_MS = 2000;

/** A member's link for the whole campaign, which must exist already. */
export function MemberLink({ campaign: id, member, name, onRevoked }: Props) {
  const speaker = useSpeaker();
  const { data, problems, reload } = useData(() => client.listLinks({ id }), [id], REFRESH_MS);
  const [picked, setAddress] = useState<string>();
  const link = data?.links.find(({ members }) => members.includes(member));
  if (!IS_SERVED) return <Phones addresses={[]} onSwitch={reload} />;
  if (!data || !link) return <Problems problems={problems} />;
  const address = data.addresses.find((each) => each === picked) ?? data.addresses[0] ?? location.origin;
  const href = `${address}/#seat=${link.token}`;
  return (
    <>
      <p className="muted">
        {speaker.say([
          'Vale para toda la campaña: lleva a cada combate y, entre uno y otro, enseña la ficha.',
          'It lasts the whole campaign: it leads to each fight and, between them, shows the sheet.',
        ])}
      </p>
      <Phones addresses={data.addresses} onSwitch={reload} />
      <Address addresses={data.addresses} value={address} onChange={setAddress} />
      <div className="invitation">
        <QrCode text={href} label={speaker.say(['Código QR de {name}', "{name}'s QR code"], { name })} />
        <a href={href} target="_blank" rel="noreferrer">
          {href}
        </a>
        <CopyLink link={href} name={name} />
      </div>
      <Button
        look="danger"
        icon={Trash2}
        onClick={() => attempt(speaker, () => client.revokeLink({ id, link: link.id }).then(onRevoked))}
      >
        {speaker.say(['Retirar el enlace para siempre', 'Revoke the link for good'])}
      </Button>
    </>
  );
}
