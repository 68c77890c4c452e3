import { Pause, Play, Send, Unplug } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import type { PostingChange, PostingView } from '../../../../host/index.js';
import { client } from '../../../data/client.js';
import { useRefusal } from '../../../data/useRefusal.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Checkbox } from '../../../ui/Checkbox.js';
import { Problems } from '../../../ui/Problems.js';
import { describePosting } from './DiscordLine.js';
import { tablePosting } from './PostingNotice.js';

interface Props {
  readonly id: string;
  readonly posting: PostingView;
}

const change = (id: string, body: PostingChange) => client.changePosting({ id, body }).then(tablePosting.set);

function WebhookForm({ id, posting: { state, campaign, isForCampaign } }: Props) {
  const speaker = useSpeaker();
  const { problems, attempt } = useRefusal();
  const [webhook, setWebhook] = useState('');
  const [forCampaign, setForCampaign] = useState(state === 'off' || isForCampaign);
  const connect = (event: FormEvent) => {
    event.preventDefault();
    attempt(() =>
      change(id, { webhook, forCampaign, language: speaker.language }).then(() => setWebhook('')),
    );
  };
  return (
    <form className="stack" onSubmit={connect}>
      <p className="muted">
        {speaker.say([
          'En Discord: Editar canal → Integraciones → Webhooks → Nuevo webhook → Copiar URL de webhook. Al conectar se publica el asalto en curso, tal como lo ven los jugadores.',
          'In Discord: Edit Channel → Integrations → Webhooks → New Webhook → Copy Webhook URL. Connecting posts the current round, as the players see it.',
        ])}
      </p>
      <div className="row">
        <input
          className="spacer"
          aria-label={speaker.say(['URL del webhook', 'Webhook URL'])}
          placeholder="https://discord.com/api/webhooks/…"
          autoComplete="off"
          spellCheck={false}
          value={webhook}
          onChange={({ target }) => setWebhook(target.value)}
        />
        <Button type="submit" look="primary" disabled={!webhook}>
          {speaker.say(['Conectar', 'Connect'])}
        </Button>
      </div>
      {campaign !== undefined && (
        <Checkbox className="row" checked={forCampaign} onChange={setForCampaign}>
          {speaker.say(['Para todos los combates de la campaña', "For all the campaign's fights"])}
        </Checkbox>
      )}
      <Problems problems={problems} />
    </form>
  );
}

function UserField({ id, character }: { id: string; character: PostingView['characters'][number] }) {
  const speaker = useSpeaker();
  const { problems, attempt } = useRefusal();
  const [typed, setTyped] = useState<string>();
  const keep = (user: string) => attempt(() => change(id, { character: character.id, user }));
  return (
    <>
      <label className="discord-user">
        <span className="clip">{character.name}</span>
        <input
          inputMode="numeric"
          autoComplete="off"
          placeholder={speaker.say(['ID de usuario', 'User id'])}
          value={typed ?? character.user}
          onChange={({ target }) => {
            setTyped(target.value);
            // At once, since Escape closes the dialog without leaving the field.
            keep(target.value);
          }}
        />
      </label>
      <Problems problems={problems} />
    </>
  );
}

function Connected({ id, posting }: Props) {
  const speaker = useSpeaker();
  const { problems, attempt } = useRefusal();
  const paused = posting.state === 'paused';
  return (
    <div className="stack">
      <p role="status">
        {describePosting(speaker, posting)}
        {posting.isForCampaign && speaker.say([' · para toda la campaña', ' · for the whole campaign'])}
      </p>
      <Problems problems={problems ?? (posting.problem && [posting.problem])} />
      <div className="row">
        {posting.state === 'on' && (
          <Button icon={Send} onClick={() => attempt(() => client.postNow({ id }))}>
            {speaker.say(posting.waiting > 0 ? ['Reintentar', 'Try again'] : ['Publicar ahora', 'Post now'])}
          </Button>
        )}
        {posting.state !== 'gone' && (
          <Button icon={paused ? Play : Pause} onClick={() => attempt(() => change(id, { paused: !paused }))}>
            {speaker.say(paused ? ['Seguir publicando', 'Go on posting'] : ['Pausar', 'Pause'])}
          </Button>
        )}
        <Button
          icon={Unplug}
          onClick={() => attempt(() => client.stopPosting({ id }).then(tablePosting.set))}
        >
          {speaker.say(['Desconectar', 'Disconnect'])}
        </Button>
      </div>
      {posting.problem && <WebhookForm id={id} posting={posting} />}
      <p className="muted">
        {speaker.say([
          'Para avisar a cada jugador cuando le toque, pega su ID. En Discord, activa Ajustes → Avanzado → Modo desarrollador; luego, clic derecho en su nombre → Copiar ID de usuario.',
          'To notify each player when they are awaited, paste their id. In Discord, turn on Settings → Advanced → Developer Mode; then right-click their name → Copy User ID.',
        ])}
      </p>
      {posting.characters.map((character) => (
        <UserField key={character.id} id={id} character={character} />
      ))}
    </div>
  );
}

export const DiscordSetup = (props: Props) =>
  props.posting.state === 'off' ? <WebhookForm {...props} /> : <Connected {...props} />;
