import '../rulings/ruling-dialog.css';
import './plan-dialog.css';
import { Users } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type Combatant, who } from '../../../../engine/index.js';
import { planDrafting } from '../../../fight/decision/draft.js';
import { PlanPanel } from '../../../fight/plans/PlanPanel.js';
import { usePlanning } from '../../../fight/plans/usePlanning.js';
import type { OpenFight } from '../../../fight/useFight.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { toggled } from '../../../ui/Checkbox.js';
import { Dialog } from '../../../ui/Dialog.js';
import { CombatantChecks } from '../seats/CombatantChecks.js';

interface Props extends Pick<OpenFight, 'view' | 'events' | 'send'> {
  readonly combatant: Combatant;
  onClose(): void;
}

/** The game master's plan for one combatant and any of its team, beside the map. The awaited decision waits. */
export default function PlanDialog({ combatant: { id, profile }, onClose, ...fight }: Props) {
  const { state, decision } = fight.view;
  const speaker = useSpeaker(state);
  const mates = state.combatants.filter(
    (other) => other.id !== id && !other.out && other.profile.team === profile.team,
  );
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const group = mates.flatMap((mate) => (ticked.includes(mate.id) ? mate.id : []));
  const isWhole = group.length === mates.length;
  const planning = usePlanning(fight, id, group);
  useEffect(() => planDrafting.set(planning));
  useEffect(() => () => planDrafting.set(undefined), []);
  return (
    <Dialog aside="docked plan-dialog" title={`Plan: ${profile.name}`} onClose={onClose}>
      {mates.length > 0 && (
        <div className="plan-group">
          <details>
            <summary>
              {speaker.say(
                group.length > 0
                  ? ['Vale para {count} más', 'It goes for {count} more']
                  : ['También para otros…', 'For others too…'],
                { count: group.length },
              )}
            </summary>
            <CombatantChecks
              legend={speaker.say(['Con el mismo plan', 'With the same plan'])}
              combatants={mates}
              checked={group}
              onChange={(mate) => setTicked(toggled(group, mate))}
            />
          </details>
          <Button
            icon={Users}
            aria-pressed={isWhole}
            onClick={() => setTicked(isWhole ? [] : mates.map((mate) => mate.id))}
          >
            {speaker.say(['Su bando', 'Its team'])}
          </Button>
        </div>
      )}
      <PlanPanel {...fight} planning={planning} />
      <div className="row">
        <small className="spacer clip" role="status">
          {decision && speaker.say(['Decide {name}', '{name} is deciding'], who(state, decision.by).profile)}
        </small>
        <Button look="primary" onClick={onClose}>
          {speaker.say(['Listo', 'Done'])}
        </Button>
      </div>
    </Dialog>
  );
}
