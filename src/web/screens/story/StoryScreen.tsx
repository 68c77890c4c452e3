import './story.css';
import { useEffect, useMemo, useRef, useState } from 'react';
import { openSaveData } from '../../../formats/index.js';
import type { Reel, Save } from '../../../host/index.js';
import {
  describeRun,
  describeVerdict,
  fightsToReview,
  REVIEW_SEED,
  type Review,
  review,
} from '../../../lab/index.js';
import { describeOutcome } from '../../../text/index.js';
import { titleOf } from '../../data/actions.js';
import { client } from '../../data/client.js';
import { useData } from '../../data/useData.js';
import Replay from '../../fight/replay/Replay.js';
import ShareStory from '../../recap/ShareStory.js';
import { JobStatus, useJob } from '../../simulation/job.js';
import { keptByKey } from '../../simulation/kept.js';
import { warmUp } from '../../simulation/pool.js';
import { useSpeaker } from '../../speaker.js';
import { Page } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { Curve } from './Curve.js';
import { Luck, Mistakes, TurningPoints } from './findings.js';

/** The curve shows at once; what is said of it waits for this many fights, or it would keep changing its mind. */
const FIGHTS_TO_SPEAK = 1500;

/** A whole review takes long, so coming back from a copy finds it done. */
const useFinished = keptByKey<Review | undefined>();

function Story({ id, save, reel }: { id: string; save: Save; reel: Reel }) {
  const fight = useMemo(() => openSaveData(save), [save]);
  const { state, events } = fight;
  const speaker = useSpeaker(state);
  const [at, setAt] = useState(0);
  const stage = useRef<HTMLDivElement>(null);
  const [finished, setFinished] = useFinished(`${id} ${save.serial}`, undefined);
  const job = useJob(setFinished);
  const { start, result = finished } = job;
  // Not when `finished` changes, or one that is stopped would start again.
  useEffect(() => {
    if (finished && !finished.cancelled) return;
    start((harness, onCurve) =>
      review(fight, { ...harness, onCurve, fights: fightsToReview(fight), seed: REVIEW_SEED }),
    );
  }, [start, fight]);
  const show = (event: number) => {
    setAt(event);
    stage.current?.scrollIntoView({ block: 'nearest' });
  };
  const isSettled = result && (result.fights >= FIGHTS_TO_SPEAK || !job.isRunning);
  const told = isSettled && { speaker, fight, review: result, at, show };
  return (
    <Page
      title={titleOf(speaker, fight.encounter.name)}
      above={speaker.say(['Crónica', 'The story'])}
      actions={
        <a className="button" href={`#/fight/${id}`}>
          {speaker.say(['Ir a la mesa', 'Go to the table'])}
        </a>
      }
    >
      <div className="story">
        <div className="card story-stage" ref={stage}>
          <Replay reel={reel} at={at} onSeek={setAt}>
            <Curve
              speaker={speaker}
              state={state}
              log={events}
              review={result}
              turningPoints={told ? told.review.turningPoints : []}
              at={at}
              onSeek={setAt}
            />
          </Replay>
        </div>
        <div className="stack story-findings">
          <section className="card stack">
            <h2>
              {state.outcome
                ? describeOutcome(speaker, state.outcome)
                : speaker.say(['El combate sigue.', 'The fight goes on.'])}
            </h2>
            {told && <p>{describeVerdict(speaker, told.review)}</p>}
            <small>
              {job.isRunning
                ? speaker.say([
                    'Cifras aproximadas: se van afinando.',
                    'Rough figures: they are being sharpened.',
                  ])
                : result && describeRun(speaker, result)}
            </small>
            <JobStatus speaker={speaker} job={job} />
          </section>
          {told && (
            <>
              <TurningPoints {...told} />
              <Mistakes {...told} id={id} isRunning={job.isRunning} />
              <Luck {...told} />
            </>
          )}
          {state.outcome && (
            <section className="card stack">
              <h2>{speaker.say(['Resumen para los jugadores', 'Recap for the players'])}</h2>
              <ShareStory id={id} />
            </section>
          )}
        </div>
      </div>
    </Page>
  );
}

/** The game master's, since it hides nothing. */
export default function StoryScreen({ id }: { id: string }) {
  const speaker = useSpeaker();
  const load = () => Promise.all([client.readSave({ id, pictures: 'none' }), client.readReplay({ id })]);
  const { data, problems } = useData(load, [id]);
  useEffect(warmUp, []);
  if (data) return <Story key={data[0].serial} id={id} save={data[0]} reel={data[1]} />;
  return (
    <Page title={speaker.say(['Crónica', 'The story'])}>
      <Problems problems={problems} />
    </Page>
  );
}
