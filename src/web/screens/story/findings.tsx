import { Eye, GitBranch } from 'lucide-react';
import { useMemo } from 'react';
import { type Fight, who } from '../../../engine/index.js';
import {
  describeJudging,
  describeMistake,
  describeTurningPoint,
  inPoints,
  type Review,
} from '../../../lab/index.js';
import type { Speaker } from '../../../text/index.js';
import { client } from '../../data/client.js';
import { navigate } from '../../routing.js';
import { Button } from '../../ui/Button.js';
import { TeamMark } from '../../ui/teams.js';
import { attempt } from '../../ui/toasts.js';
import { markOf } from './Curve.js';

interface Props {
  readonly speaker: Speaker;
  readonly fight: Fight;
  readonly review: Review;
  /** Where the replay stands. */
  readonly at: number;
  show(event: number): void;
}

/** A bar is full at this much luck or at the greatest, so that a fight with none does not look as if it had. */
const LEAST_SCALE = 0.25;

export function TurningPoints({ speaker, fight, review, at, show }: Props) {
  const { turningPoints, team } = review;
  return (
    <section className="card stack">
      <h2>{speaker.say(['Momentos decisivos', 'Turning points'])}</h2>
      {turningPoints.length === 0 && (
        <p className="muted">
          {speaker.say(['Nada ha inclinado la balanza.', 'Nothing has tipped the scales.'])}
        </p>
      )}
      <ol className="story-turns">
        {turningPoints.map((point, place) => (
          <li key={point.event}>
            <button type="button" aria-pressed={at === point.event} onClick={() => show(point.event)}>
              <span className="story-number">{place + 1}</span>
              <span>{describeTurningPoint(speaker, fight.events, point)}</span>
              <small>
                {speaker.say(['Asalto {round}', 'Round {round}'], { round: point.round })} · {team}{' '}
                <b className={point.after > point.before ? 'gain' : 'loss'}>
                  {speaker.chance(point.before, 0)} → {speaker.chance(point.after, 0)}
                </b>
              </small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Mistakes({
  id,
  isRunning,
  speaker,
  fight,
  review,
  show,
}: Props & { id: string; isRunning: boolean }) {
  const mistakes = useMemo(
    () => review.mistakes.map((mistake) => ({ ...mistake, words: describeMistake(speaker, fight, mistake) })),
    [speaker, fight, review.mistakes],
  );
  const playFrom = (event: number) =>
    attempt(speaker, async () => {
      const body = { event, revision: fight.journal.serial };
      navigate(`/fight/${(await client.copyFight({ id, lang: speaker.language, body })).id}`);
    });
  if (review.decisions === 0) return null;
  return (
    <section className="card stack">
      <h2>{speaker.say(['Decisiones que salieron caras', 'Costly decisions'])}</h2>
      {mistakes.map(({ event, round, by, words, chance, betterChance }) => (
        <article key={event} className="story-mistake">
          <h3>
            {speaker.name(by)} <small>{speaker.say(['asalto {round}', 'round {round}'], { round })}</small>
          </h3>
          <dl>
            <dt>{speaker.say(['Eligió', 'Chose'])}</dt>
            <dd>{words.given}</dd>
            <dd className="loss">{speaker.chance(chance, 0)}</dd>
            <dt>{speaker.say(['Mejor', 'Better'])}</dt>
            <dd>{words.better}</dd>
            <dd className="gain">{speaker.chance(betterChance, 0)}</dd>
          </dl>
          <div className="row">
            <Button look="quiet" icon={Eye} onClick={() => show(event)}>
              {speaker.say(['Ver', 'Show'])}
            </Button>
            <Button icon={GitBranch} onClick={() => playFrom(event)}>
              {speaker.say(['Jugar desde aquí', 'Play from here'])}
            </Button>
          </div>
        </article>
      ))}
      <small role="status">
        {isRunning
          ? speaker.say(['Revisando las decisiones…', 'Looking into the decisions…'])
          : describeJudging(speaker, review)}{' '}
        {mistakes.length > 0 &&
          speaker.say([
            'La cifra es la probabilidad de ganar de su bando. «Jugar desde aquí» abre una copia.',
            'The figure is their team\'s chance of winning. "Play from here" opens a copy.',
          ])}
      </small>
    </section>
  );
}

export function Luck({ speaker, fight: { state }, review }: Props) {
  const rows = review.teams
    .flatMap(({ team, luck }) =>
      Object.entries(luck).flatMap(([id, change]) =>
        who(state, id).profile.team === team && inPoints(change) !== '0' ? { id, team, change } : [],
      ),
    )
    .sort((a, b) => b.change - a.change);
  const scale = Math.max(LEAST_SCALE, ...rows.map(({ change }) => Math.abs(change)));
  if (rows.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{speaker.say(['Suerte', 'Luck'])}</h2>
      <ul className="story-luck">
        {rows.map(({ id, team, change }) => (
          <li key={id} className={change < 0 ? 'loss' : 'gain'}>
            <span>
              <TeamMark index={markOf(state, team)} /> {speaker.name(id)}
            </span>
            <span className="story-bar" aria-hidden>
              <i style={{ width: `${(50 * Math.abs(change)) / scale}%` }} />
            </span>
            <b>{inPoints(change)}</b>
          </li>
        ))}
      </ul>
      <small>
        {speaker.say([
          'Puntos de probabilidad que los dados de cada uno dieron o quitaron a su bando.',
          "Points of chance that each one's dice gave to their team, or took from it.",
        ])}
      </small>
    </section>
  );
}
