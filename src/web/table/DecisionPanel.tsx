import { isBegun } from './decision/draft.js';
import './decision/decision.css';
import { Sparkles, Users } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { Awaited } from '../../engine/fight.js';
import type { Order } from '../../engine/orders.js';
import type { Problem } from '../../engine/problem.js';
import { teamsOf, who } from '../../engine/state.js';
import { rulesetOf } from '../../games/index.js';
import type { Command, FightView } from '../../table/protocol.js';
import { describeDecision, describeOrder } from '../../text/orders.js';
import { problemsOf } from '../api.js';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { Problems } from '../ui/Problems.js';
import { TeamMark, teamClass } from '../ui/teams.js';
import type { Drafting } from './decision/draft.js';
import { OptionList } from './decision/OptionList.js';
import { OrderForm } from './decision/OrderForm.js';
import { RollForm } from './decision/RollForm.js';
import { widgetsOf } from './games/index.js';
import type { Send } from './useFight.js';
import { useKeys } from './useKeys.js';

interface Props {
  readonly view: FightView;
  readonly send: Send;
  /** From `useDrafting`, shared with the map. */
  readonly drafting: Drafting;
}

/** Those aimed at the decider come first; the map and the clock show the rest. */
const MOST_INTENTS = 12;

function Question({ view, decision, send, drafting }: Props & { decision: Awaited }) {
  const { state, master } = view;
  const speaker = useSpeaker(state);
  const ruleset = rulesetOf(state.ruleset);
  const [problems, setProblems] = useState<readonly Problem[]>();
  const sending = useRef(false);
  const { kind, by, id } = decision;
  const self = who(state, by);
  const team = teamsOf(state).indexOf(self.profile.team);
  const suggestion = useMemo(
    () =>
      master && decision.kind !== 'roll' && decision.kind !== 'ruling'
        ? (master.scripted ?? ruleset.tactic(state, decision))
        : undefined,
    [master, ruleset, state, decision],
  );
  const intents = kind === 'order' ? widgetsOf(state).intents(state, decision.second) : [];
  intents.sort((a, b) => Number(b.order.target === by) - Number(a.order.target === by));
  const hasMates = state.combatants.some(
    (other) => other !== self && !other.out && other.profile.team === self.profile.team,
  );

  const give = async (command: Command) => {
    if (sending.current) return;
    sending.current = true;
    await send(command).catch((error) => setProblems(problemsOf(error)));
    sending.current = false;
  };
  const choose = (order: Order) => give({ type: 'answer', decision: id, order });
  const accept = (group: boolean) => give({ type: 'accept', decision: id, group });
  const begun = isBegun(drafting.draft);
  const question = ruleset.questions[kind];
  const yes = question && (() => choose({ do: question.yes }));
  useKeys({
    enter: suggestion && !begun && (() => accept(false)),
    g: suggestion && (() => accept(true)),
    s: yes,
    y: yes,
    n: question && (() => choose({ do: question.no })),
  });

  return (
    <section
      className={`now ${kind === 'order' ? '' : 'brief'} ${teamClass(team)}`}
      aria-label={speaker.say(['Ahora', 'Now'])}
      data-decision={id}
    >
      <h2>
        <TeamMark index={team} /> {describeDecision(speaker, decision)}
      </h2>
      <Problems problems={problems} speaker={speaker} />
      {suggestion && (
        <div className="suggestion">
          <Button
            look={begun ? 'plain' : 'primary'}
            icon={Sparkles}
            title={speaker.say(['Lo que haría su táctica (Intro)', 'What its tactic would do (Enter)'])}
            onClick={() => accept(false)}
          >
            {describeOrder(speaker, by, suggestion)}
          </Button>
          {hasMates && (
            <Button
              icon={Users}
              title={speaker.say([
                'Acepta las sugerencias de los suyos que deciden ahora (G)',
                'Accepts the suggestions of its team-mates who decide now (G)',
              ])}
              onClick={() => accept(true)}
            >
              {speaker.say(['Grupo', 'Group'])}
            </Button>
          )}
        </div>
      )}
      {intents.length > 0 && (
        <div className="intents" tabIndex={0}>
          <h3 className="eyebrow">{`${speaker.say(['Ya han declarado', 'Already declared'])} (${intents.length})`}</h3>
          {intents.slice(0, MOST_INTENTS).map(({ by: other, order }) => (
            <p key={other.id} className={order.target === by ? 'threat' : undefined}>
              <b>{other.profile.name}:</b> {describeOrder(speaker, other.id, order)}
            </p>
          ))}
        </div>
      )}
      {kind === 'order' && (
        <OrderForm
          view={view}
          decision={decision}
          drafting={drafting}
          suggestion={suggestion}
          onChoose={choose}
        />
      )}
      {kind === 'roll' && <RollForm decision={decision} onChoose={choose} />}
      {kind !== 'order' && kind !== 'roll' && (
        <OptionList
          view={view}
          options={
            view.options ??
            (kind === 'ruling' ? [{ order: { do: 'continue' } }] : ruleset.options(state, decision, {}))
          }
          onChoose={choose}
        />
      )}
    </section>
  );
}

/** The awaited decision, and every way to answer it. */
export function DecisionPanel(props: Props) {
  const { decision } = props.view;
  return decision && <Question key={decision.id} {...props} decision={decision} />;
}
