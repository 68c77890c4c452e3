import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import type { Command, FightView, Pause as Reason } from '../../../../host/index.js';
import type { Phrase } from '../../../../text/index.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';
import { Problems } from '../../../ui/Problems.js';
import { useKeys } from '../../../ui/useKeys.js';

const REASONS: Record<Reason, Phrase> = {
  asked: ['Tácticas en pausa', 'Tactics paused'],
  undo: ['Tácticas en pausa tras deshacer', 'Tactics paused after an undo'],
  unattended: ['En pausa: las tácticas llevan rato solas', 'Paused: the tactics have long been alone'],
  script: ['En pausa: el guion pide algo imposible', 'Paused: the script asks for the impossible'],
};

/** Pause and step for whoever a tactic or a script plays. */
export function TacticControls({
  view: { state, master },
  run,
}: {
  view: FightView;
  run(command: Command): void;
}) {
  const speaker = useSpeaker(state);
  const pause = master?.pause;
  const toggle = () => run({ type: pause ? 'play' : 'pause' });
  const step = () => run({ type: 'step' });
  const canStep = Boolean(pause && master?.automatic);
  useKeys({ p: toggle, '.': canStep && step });
  const hasTactics = state.combatants.some(({ out, profile }) => !out && profile.control === 'tactic');
  if (!master || state.outcome || !(hasTactics || pause)) return null;
  return (
    <div className={pause ? 'tactic-controls paused' : 'tactic-controls'}>
      <span className="spacer">
        {speaker.say(
          pause ? REASONS[pause] : ['Las tácticas juegan solas', 'The tactics play by themselves'],
        )}
      </span>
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
    </div>
  );
}
