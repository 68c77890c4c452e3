import { useState } from 'react';
import { abilitiesOf, find, who } from '../../../engine/index.js';
import { CombatantRow } from '../../fight/CombatantRow.js';
import { DecisionPanel } from '../../fight/decision/DecisionPanel.js';
import { FightMap } from '../../fight/map/FightMap.js';
import { Objectives } from '../../fight/Objectives.js';
import { PlanPanel } from '../../fight/plans/PlanPanel.js';
import type { Planning } from '../../fight/plans/usePlanning.js';
import { Roster } from '../../fight/Roster.js';
import type { OpenFight } from '../../fight/useFight.js';
import { Latest } from './Latest.js';
import { Standing } from './Standing.js';
import { useHeld } from './useHeld.js';

/** The map, and under it the next order, or whatever else the player is asked. */
export function NowTab(live: OpenFight & { planning: Planning }) {
  const [{ view, events, news, send, planning }, hold] = useHeld(live);
  const { state, decision, seat = [] } = view;
  const { id, plan, choices } = planning;
  const [pointedAt, setPointedAt] = useState({ id: '', during: '' });
  const pointed = pointedAt.during === planning.formKey ? find(state, pointedAt.id) : undefined;
  const point = (other: string) => {
    const isAgain = other === pointed?.id;
    setPointedAt({ id: isAgain ? '' : other, during: planning.formKey });
    if (other !== id && choices) planning.update({ target: isAgain ? undefined : other });
  };
  const question = decision?.kind === 'order' ? undefined : decision;
  const plans = !question && (choices || plan);
  const isBrief = state.mapped && (question || choices);
  const latest = (
    <Latest
      state={state}
      events={events}
      news={news}
      seat={seat}
      count={isBrief ? 1 : 4}
      question={isBrief ? (decision ?? choices?.decision) : null}
    />
  );
  const hasAbilities = seat.some((own) => abilitiesOf(who(state, own).sheet).length > 0);
  const rest = state.mapped || decision ? <Objectives state={state} /> : <Roster view={view} />;
  return (
    <>
      {state.mapped ? (
        <div className={`phone-map ${decision ? 'choosing' : ''} ${hasAbilities ? 'over-abilities' : ''}`}>
          <FightMap
            view={view}
            events={events}
            send={send}
            drafting={question ? undefined : planning}
            onSelect={point}
          />
          {pointed && <CombatantRow view={view} combatant={pointed} onSelect={point} />}
        </div>
      ) : (
        plans && <div className="phone-story">{latest}</div>
      )}
      <div key={question?.id ?? planning.formKey} className="phone-below" tabIndex={0} onPointerDown={hold}>
        {plans ? (
          <PlanPanel
            view={view}
            events={events}
            send={send}
            planning={planning}
            news={state.mapped && latest}
            standing={<Standing view={view} own={who(state, id)} />}
          >
            {rest}
          </PlanPanel>
        ) : (
          <>
            {!question && seat.map((own) => <Standing key={own} view={view} own={who(state, own)} />)}
            {latest}
            <DecisionPanel view={view} events={events} send={send} drafting={planning} />
            {rest}
          </>
        )}
      </div>
    </>
  );
}
