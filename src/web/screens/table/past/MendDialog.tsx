import './mend.css';
import { History } from 'lucide-react';
import { useState } from 'react';
import type { FightView } from '../../../../host/index.js';
import { problem } from '../../../../schema/index.js';
import { client } from '../../../data/client.js';
import { useData } from '../../../data/useData.js';
import type { LogLine } from '../../../fight/log/lines.js';
import type { Send } from '../../../fight/useFight.js';
import { useSending } from '../../../fight/useSending.js';
import { navigate } from '../../../routing.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { Problems } from '../../../ui/Problems.js';
import { toast } from '../../../ui/toasts.js';
import { CorrectionForm } from './CorrectionForm.js';

interface Props {
  readonly view: FightView;
  readonly line: LogLine;
  /** The line has been undone or retold since it was chosen. */
  readonly isStale: boolean;
  readonly send: Send;
  onClose(): void;
}

/** What can be done from one line of the log: correct a roll that it tells, or go back to it. */
export default function MendDialog({ view: { id, state, master }, line, isStale, send, onClose }: Props) {
  const speaker = useSpeaker(state);
  const revision = master?.revision ?? 0;
  const event = String(line.index);
  const { data, problems } = useData(() => client.listRolls({ id, event }), [id, event]);
  const { problems: refusal, attempt } = useSending();
  // Its own change makes the line stale, a moment before the dialog closes.
  const [isMending, setMending] = useState(false);
  const mend = (work: () => Promise<void>) =>
    attempt(() => {
      setMending(true);
      return work()
        .then(onClose)
        .finally(() => setMending(false));
    });
  const correct = (roll: number, total: number) =>
    mend(() => send({ type: 'correct', roll, total, revision }));
  const goBack = () =>
    mend(async () => {
      const copy = await client.goBack({ id, lang: speaker.language, body: { event: line.index, revision } });
      toast({
        text: speaker.say(
          ['Lo posterior queda en Inicio: «{name}».', 'What came after is on Home: "{name}".'],
          {
            name: copy.name ?? '',
          },
        ),
        action: { label: speaker.say(['Abrir', 'Open']), run: () => navigate(`/fight/${copy.id}`) },
      });
    });
  const round = Math.max(1, line.round);

  return (
    <Dialog
      title={speaker.say(['Enmendar el asalto {round}', 'Mend round {round}'], { round })}
      onClose={onClose}
    >
      <div className="stack mending">
        <blockquote>
          {line.text} <span className="muted">{line.math}</span>
        </blockquote>
        {isStale && !isMending ? (
          <Problems problems={[problem('stale-log')]} />
        ) : (
          <>
            {data && data.rolls.length > 0 && (
              <CorrectionForm
                fight={id}
                state={state}
                revision={revision}
                rolls={data.rolls}
                onCorrect={correct}
              />
            )}
            {data?.rolls.length === 0 && line.math && (
              <p className="muted">
                {speaker.say([
                  'En esta línea no hay dados que se puedan corregir.',
                  'This line has no dice that can be corrected.',
                ])}
              </p>
            )}
            <Problems problems={refusal.length > 0 ? refusal : problems} />
            <div className="going-back">
              <p className="muted">
                {speaker.say([
                  'Sigue desde la primera decisión tras esta línea. Lo jugado después se guarda como otro combate, en Inicio.',
                  'Play on from the first decision after this line. What was played since is kept as another fight, on Home.',
                ])}
              </p>
              <Button icon={History} onClick={goBack}>
                {speaker.say(['Volver aquí', 'Go back to here'])}
              </Button>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
