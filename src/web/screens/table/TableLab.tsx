import { Lightbulb, Scale } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { isChoice, type Order, teamsOf } from '../../../engine/index.js';
import { rulesetOf } from '../../../games/index.js';
import type { FightView } from '../../../host/index.js';
import {
  type Advice,
  advise,
  DEFAULT_FIGHTS,
  describeAdvice,
  describeLuck,
  type RankedOption,
  type Simulation,
  simulate,
} from '../../../lab/index.js';
import { problem } from '../../../schema/index.js';
import { describeOrder } from '../../../text/index.js';
import { ChanceRow, Chances } from '../../simulation/Chances.js';
import { JobStatus, useJob } from '../../simulation/job.js';
import { warmUp } from '../../simulation/pool.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';

interface Props {
  readonly view: FightView;
  onChoose(order: Order): void;
}

const FIGHTS = 2000;
/** The lab's own, so that it can give away nothing about the fight's dice. */
const seed = 1;

/** While the pointer is over the list its rows keep their places, so that none slips from under a click. */
function useSteady(options: readonly RankedOption[] = []) {
  const [held, setHeld] = useState<readonly Order[]>();
  const placeOf = ({ order }: RankedOption) => (held?.includes(order) ? held.indexOf(order) : options.length);
  return {
    options: options.toSorted((a, b) => placeOf(a) - placeOf(b)),
    handlers: {
      onPointerEnter: () => setHeld(options.map(({ order }) => order)),
      onPointerLeave: () => setHeld(undefined),
    },
  };
}

function Position({ view: { state, decision, suggestion, master }, onChoose }: Props) {
  const speaker = useSpeaker(state);
  const ruleset = rulesetOf(state.ruleset);
  // One answer at a time, since the panel is small.
  const job = useJob<Simulation | Advice>();
  const { result } = job;
  const ranked = result && 'options' in result ? result : undefined;
  const isTie = ranked?.options[1]?.tiedWithBest;
  const steady = useSteady(ranked?.options);
  if (!decision) return <p className="muted">{speaker.problem(problem('fight-over'))}</p>;
  return (
    <div className="stack">
      <div className="row">
        <Button
          icon={Scale}
          onClick={() =>
            job.start((harness) => simulate(ruleset, { state }, { ...harness, fights: FIGHTS, seed }))
          }
        >
          {speaker.say(['¿Quién va ganando?', 'Who is winning?'])}
        </Button>
        <Button
          icon={Lightbulb}
          disabled={!isChoice(decision)}
          onClick={() =>
            job.start((harness, onRanking) =>
              advise(ruleset, state, decision, {
                ...harness,
                onRanking,
                suggestion,
                players: master?.players,
                fights: DEFAULT_FIGHTS.advise,
                seed,
              }),
            )
          }
        >
          {speaker.say(['Consejo', 'Advice'])}
        </Button>
      </div>
      <JobStatus speaker={speaker} job={job} />
      {result && 'teams' in result && <Chances speaker={speaker} outcomes={result} />}
      {ranked && (
        <>
          <p role="status">
            {job.isRunning
              ? speaker.say(['Orden provisional; se va afinando.', 'A first ranking; it is being sharpened.'])
              : describeAdvice(speaker, ranked)}
          </p>
          <ol
            className="lab-chances"
            {...steady.handlers}
            aria-label={speaker.say(['Opciones, de mejor a peor', 'Options, best first'])}
          >
            {steady.options.map((option) => (
              <ChanceRow
                key={JSON.stringify(option.order)}
                speaker={speaker}
                value={option}
                team={teamsOf(state).indexOf(ranked.team)}
              >
                {isTie && option.tiedWithBest && '≈ '}
                <button type="button" className="lab-option" onClick={() => onChoose(option.order)}>
                  {describeOrder(speaker, ranked.by, option.order)}
                </button>{' '}
                {option.suggested && <span className="tag">{speaker.say(['su táctica', 'its tactic'])}</span>}
              </ChanceRow>
            ))}
          </ol>
          {!job.isRunning && ranked.omitted > 0 && (
            <small>
              {speaker.say(['Opciones sin jugar: {omitted}.', 'Options left unplayed: {omitted}.'], ranked)}
            </small>
          )}
        </>
      )}
      <small>
        {speaker.say([
          'Las tácticas terminan el combate muchas veces, con otros dados. Cada cifra es la probabilidad de que gane el bando, con su intervalo del 95 %.',
          "The tactics finish the fight many times, with other dice. Each figure is the team's chance of winning, with its 95% interval.",
        ])}{' '}
        {describeLuck(speaker)}
      </small>
    </div>
  );
}

/** Each team's chance from here, and advice. The figures go when the position changes, so they are never stale. */
export default function TableLab(props: Props) {
  const { state, decision } = props.view;
  const position = useMemo(() => JSON.stringify([decision?.id, state]), [decision?.id, state]);
  useEffect(warmUp, []);
  return <Position key={position} {...props} />;
}
