import { Pause, Play, StepBack, StepForward, Timer } from 'lucide-react';
import { lazy, useState } from 'react';
import type { Command, FightView, Pause as Reason } from '../../../../host/index.js';
import type { Phrase } from '../../../../text/index.js';
import { Countdown } from '../../../fight/waiting/Countdown.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Lazy } from '../../../ui/Lazy.js';
import { Problems } from '../../../ui/Problems.js';
import { useKeys } from '../../../ui/useKeys.js';

const TimeLimitMenu = lazy(() => import('./TimeLimitMenu.js'));

const REASONS: Record<Reason, Phrase> = {
  asked: ['Tácticas en pausa', 'Tactics paused'],
  undo: ['Tácticas en pausa tras deshacer', 'Tactics paused after an undo'],
  unattended: ['En pausa: las tácticas llevan rato solas', 'Paused: the tactics have long been alone'],
  script: ['En pausa: el guion pide algo imposible', 'Paused: the script asks for the impossible'],
  absent: ['En pausa: nadie contesta', 'Paused: nobody is answering'],
};

/** Pause and step for whoever a tactic or a script plays, and the players' time limit. */
export function TacticControls({
  view: { state, master, countdown },
  run,
}: {
  view: FightView;
  run(command: Command): void;
}) {
  const speaker = useSpeaker(state);
  const [limitMenu, setLimitMenu] = useState<DOMRect>();
  const pause = master?.pause;
  const toggle = () => run({ type: pause ? 'play' : 'pause' });
  const step = () => run({ type: 'step' });
  const canStep = Boolean(pause && master?.automatic);
  useKeys({ p: toggle, '.': canStep && step });
  const hasTactics = state.combatants.some(({ out, profile }) => !out && profile.control === 'tactic');
  if (!master || state.outcome) return null;
  const limit: Phrase = master.timeLimit
    ? ['Con límite de tiempo', 'With a time limit']
    : ['Sin límite de tiempo', 'No time limit'];
  const running: Phrase =
    hasTactics && !master.timeLimit ? ['Las tácticas juegan solas', 'The tactics play by themselves'] : limit;
  return (
    <div className={pause ? 'tactic-controls paused' : 'tactic-controls'}>
      <span className="spacer">{speaker.say(pause ? REASONS[pause] : running)}</span>
      {countdown && <Countdown countdown={countdown} />}
      <Button
        look="quiet"
        icon={Timer}
        label={speaker.say(['Límite de tiempo', 'Time limit'])}
        onClick={({ currentTarget }) => setLimitMenu(currentTarget.getBoundingClientRect())}
      />
      <Button
        look="quiet"
        icon={StepBack}
        repeats
        label={speaker.say(['Una jugada atrás', 'One move back'])}
        disabled={!master.canUndo}
        onClick={() => run({ type: 'undo', single: true })}
      />
      <Button
        look={pause ? 'plain' : 'quiet'}
        icon={pause ? Play : Pause}
        label={speaker.say(pause ? ['Reanudar', 'Resume'] : ['Pausar', 'Pause'])}
        onClick={toggle}
      />
      <Button
        look="quiet"
        icon={StepForward}
        repeats
        label={speaker.say(['Un paso', 'One step'])}
        disabled={!canStep}
        onClick={step}
      />
      <Problems problems={master.problems} speaker={speaker} />
      <Lazy>
        {limitMenu && (
          <TimeLimitMenu
            limit={master.timeLimit}
            place={{ box: limitMenu }}
            onChoose={(seconds) => run({ type: 'set-time-limit', seconds })}
            onClose={() => setLimitMenu(undefined)}
          />
        )}
      </Lazy>
    </div>
  );
}
