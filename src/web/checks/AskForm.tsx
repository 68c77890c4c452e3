import { Dices, Megaphone } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { plainly, present } from '../../engine/index.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Checkbox, toggled } from '../ui/Checkbox.js';
import { FreeDice, typedNumber } from './FreeDice.js';
import { describeChance } from './outlook.js';
import { checkRulesOf, type Rolling, useRolling } from './rolling.js';
import { testsOf } from './Skills.js';

const MOST_OFFERED = 16;

interface Props extends Pick<Rolling, 'state' | 'send'> {
  /** Those who are ticked at first. */
  readonly party: readonly string[];
  onAsked?(): void;
}

/** The game master asks some for a check, or rolls it for them, or rolls free dice. */
export function AskForm({ party, onAsked, ...rolling }: Props) {
  const { state } = rolling;
  const speaker = useSpeaker(state);
  const { rule, check, extras } = useRolling(rolling);
  const [ticked, setTicked] = useState<readonly string[]>();
  const [skill, setSkill] = useState('');
  const [typed, setTyped] = useState('');
  const [secretDifficulty, setSecretDifficulty] = useState(false);
  const [secret, setSecret] = useState(false);
  const { offered, scale } = checkRulesOf(state);
  const everyone = present(state).toSorted(
    (a, b) => Number(party.includes(b.id)) - Number(party.includes(a.id)),
  );
  const chosen = everyone.filter(({ id }) => (ticked ?? party).includes(id));
  const only = chosen.length === 1 ? chosen[0] : undefined;
  const names = chosen.flatMap((one) => testsOf(speaker, state, one).map(([name]) => name));
  const suggested = [...new Map(names.map((name) => [plainly(name), name])).values()]
    .filter((name, _, all) => all.length <= MOST_OFFERED || plainly(name).includes(plainly(skill)))
    .slice(0, MOST_OFFERED);
  const targets = chosen.map(({ id }) => id);
  const details = { targets, skill: skill.trim(), difficulty: typedNumber(typed), secretDifficulty };
  const statistic = offered.find((key) => plainly(speaker.termOrId('keys', key)) === plainly(details.skill));
  const ask = (event: SubmitEvent) => {
    event.preventDefault();
    rule({ do: 'ask-check', ...details }, onAsked);
  };
  const roll = () => {
    const ruling = { do: 'check', ...details, secret } as const;
    return only && !secret ? check(only, ruling) : rule(ruling);
  };
  return (
    <>
      <form className="stack" onSubmit={ask}>
        <div className="pair">
          <label className="field spacer">
            {speaker.say(['Habilidad o característica', 'Skill or statistic'])}
            <input value={skill} maxLength={60} onChange={({ target }) => setSkill(target.value)} />
          </label>
          <label className="field check-number">
            {speaker.term('keys', 'difficulty')}
            <input type="number" value={typed} onChange={({ target }) => setTyped(target.value)} />
          </label>
        </div>
        <div className="row skill-chips">
          {suggested.map((name) => (
            <Button key={name} aria-pressed={plainly(name) === plainly(skill)} onClick={() => setSkill(name)}>
              {name}
            </Button>
          ))}
        </div>
        <div className="row">
          <Checkbox className="spacer" checked={secretDifficulty} onChange={setSecretDifficulty}>
            {speaker.term('keys', 'secretDifficulty')}
          </Checkbox>
          {scale && (
            <small className="muted">
              {speaker.say(
                ['{easy} es fácil; {hardest}, dificilísimo', '{easy} is easy; {hardest}, extremely hard'],
                {
                  easy: scale[0],
                  hardest: scale[1],
                },
              )}
            </small>
          )}
        </div>
        <fieldset className="group">
          <legend>{speaker.term('keys', 'targets')}</legend>
          <div className="checks">
            {everyone.map((one) => (
              <Checkbox
                key={one.id}
                checked={chosen.includes(one)}
                onChange={() => setTicked(toggled(targets, one.id))}
              >
                {one.profile.name}{' '}
                {details.skill && chosen.includes(one) && (
                  <small className="muted">
                    {describeChance(speaker, state, one, { ...details, statistic })}
                  </small>
                )}
              </Checkbox>
            ))}
          </div>
          {chosen.length > 1 && (
            <Button look="quiet" onClick={() => setTicked([])}>
              {speaker.say(['Desmarcar a todos', 'Untick everyone'])}
            </Button>
          )}
        </fieldset>
        <div className="row">
          <Button type="submit" look="primary" icon={Megaphone} disabled={secret}>
            {speaker.say(['Pedir la prueba', 'Ask for the check'])}
          </Button>
          <Button icon={Dices} onClick={roll}>
            {speaker.say(['La tiro yo', 'Roll it myself'])}
          </Button>
          <Checkbox checked={secret} onChange={setSecret}>
            {speaker.say(['Mis tiradas son secretas', 'My rolls are secret'])}
          </Checkbox>
        </div>
      </form>
      {extras}
      <FreeDice {...rolling} one={only} secret={secret} />
    </>
  );
}
