import { useEffect } from 'react';
import { playersOf } from '../../../engine/index.js';
import { type EncounterFile, readEncounter } from '../../../formats/index.js';
import { rulesetOf } from '../../../games/index.js';
import { chanceOfTeam, describeLuck, type Simulation, simulate } from '../../../lab/index.js';
import type { Phrase } from '../../../text/index.js';
import { Chances } from '../../simulation/Chances.js';
import { type Harness, useJob } from '../../simulation/job.js';
import { played } from '../../simulation/Outdated.js';
import { useSpeaker } from '../../speaker.js';

const FIGHTS = 1000;
const TYPING_PAUSE = 300;
/** A large battle shows what this much time allows, with its wider interval. */
const TIME_ALLOWED = 2500;

/** By the least chance that earns each word. The scale is ours. */
const VERDICTS: readonly [number, Phrase][] = [
  [0.95, ['Un paseo para {team}', 'A walkover for {team}']],
  [0.8, ['Fácil para {team}', 'Easy for {team}']],
  [0.6, ['Favorable a {team}', 'Favours {team}']],
  [0.4, ['Igualado para {team}', 'Even for {team}']],
  [0.15, ['Difícil para {team}', 'Hard for {team}']],
  [0, ['Desesperado para {team}', 'Desperate for {team}']],
];

async function measure(file: unknown, harness: Harness): Promise<{ party: string; simulation: Simulation }> {
  const { encounter } = readEncounter(file);
  const [party = ''] = playersOf(encounter);
  let deadline = Number.POSITIVE_INFINITY;
  const signal = {
    get aborted() {
      return harness.signal?.aborted === true || Date.now() > deadline;
    },
  };
  // Counted from the first result, since starting a worker can take a while.
  const onProgress = () => {
    deadline = Math.min(deadline, Date.now() + TIME_ALLOWED);
  };
  // A fixed seed, so that the needle moves only when the encounter does.
  const settings = { ...harness, signal, onProgress, fights: FIGHTS, seed: 1 };
  return { party, simulation: await simulate(rulesetOf(encounter.ruleset), { encounter }, settings) };
}

/** How hard an encounter is for the players' team. It follows the edits. */
export default function Gauge({ file }: { file: EncounterFile }) {
  const speaker = useSpeaker(file.ruleset);
  const { start, result, isRunning } = useJob<Awaited<ReturnType<typeof measure>>>();
  const measured = JSON.stringify(played(file));
  useEffect(() => {
    const timer = setTimeout(() => start((harness) => measure(JSON.parse(measured), harness)), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [measured, start]);

  const simulation = result && result.simulation.teams.length > 1 ? result.simulation : undefined;
  const chance = simulation && chanceOfTeam(simulation, result?.party ?? '').chance;
  const verdict: Phrase | undefined =
    simulation && simulation.undecided > simulation.fights / 2
      ? ['Casi nunca se decide', 'Seldom decided']
      : VERDICTS.find(([least]) => chance !== undefined && chance >= least)?.[1];
  const waiting: Phrase = isRunning
    ? ['Calculando…', 'Working it out…']
    : ['Hacen falta dos bandos sin errores.', 'It takes two teams with no errors.'];
  return (
    <section
      className="stack lab-gauge"
      aria-label={speaker.say(['Dificultad', 'Difficulty'])}
      aria-busy={isRunning}
    >
      <p role="status">
        {verdict ? (
          <strong>{speaker.sayUnchecked(verdict, { team: result?.party })}</strong>
        ) : (
          speaker.say(waiting)
        )}
      </p>
      {simulation && (
        <>
          <Chances speaker={speaker} outcomes={simulation} />
          <small>
            {speaker.say(
              [
                '{fights} {fights|combate jugado|combates jugados} por las tácticas; {meanRounds} {meanRounds|asalto|asaltos} de media.',
                '{fights} {fights|fight|fights} played by the tactics; {meanRounds} {meanRounds|round|rounds} on average.',
              ],
              simulation,
            )}{' '}
            {describeLuck(speaker)}
          </small>
        </>
      )}
    </section>
  );
}
