import { useState } from 'react';
import { type Combatant, plainly, statisticOf } from '../../engine/index.js';
import { type Speaker, signed } from '../../text/index.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Checkbox } from '../ui/Checkbox.js';
import { FreeDice } from './FreeDice.js';
import { checkRulesOf, type Rolling, rollsIn, ToldRoll, useRolling } from './rolling.js';

/** Its skills and then its statistics, each by name with its value. */
export function testsOf(speaker: Speaker, state: Rolling['state'], one: Combatant): [string, number][] {
  const skills = Object.entries(one.sheet.skills ?? {});
  const statistics = checkRulesOf(state).offered.flatMap((key): [string, number][] => {
    const [name, value] = [speaker.termOrId('keys', key), statisticOf(one, key)];
    const isSkill = skills.some(([skill]) => plainly(skill) === plainly(name));
    return value === undefined || isSkill ? [] : [[name, value]];
  });
  return [...skills, ...statistics];
}

interface Props extends Rolling {
  readonly one: Combatant;
  readonly isMaster?: boolean;
}

/** The part of a sheet that is rolled: a tap on a skill or a statistic, and free dice. */
export default function Skills({ one, isMaster, ...rolling }: Props) {
  const { state, events } = rolling;
  const speaker = useSpeaker(state);
  const { check, extras } = useRolling(rolling);
  const [secret, setSecret] = useState(false);
  const title = speaker.say(['Pruebas: {dice} + …', 'Checks: {dice} + …'], {
    dice: checkRulesOf(state).dice,
  });
  return (
    <section className="stack" aria-label={`${one.profile.name}. ${title}`}>
      <p className="muted">{title}</p>
      <div className="row skill-chips">
        {testsOf(speaker, state, one).map(([skill, value]) => (
          <Button
            key={skill}
            onClick={() => check(one, { do: 'check', targets: [one.id], skill, ...(secret && { secret }) })}
          >
            {skill} <b>{signed(value)}</b>
          </Button>
        ))}
      </div>
      {extras}
      <FreeDice {...rolling} one={one} secret={secret} />
      {isMaster && (
        <Checkbox checked={secret} onChange={setSecret}>
          {speaker.term('keys', 'secret')}
        </Checkbox>
      )}
      <div aria-live="polite">
        <ToldRoll state={state} event={rollsIn(events).findLast(({ by }) => by === one.id)} />
      </div>
    </section>
  );
}
