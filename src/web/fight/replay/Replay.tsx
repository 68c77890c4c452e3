import { sumOf } from '../../../collections/numbers.js';
import './replay.css';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { type FightView, type Frame, framesOf, type Reel } from '../../../host/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Fitted } from '../../ui/Fitted.js';
import { withKnownMap } from '../known-map.js';
import { type LogLine, linesBackwards } from '../log/lines.js';
import { FightMap } from '../map/FightMap.js';
import { Roster } from '../Roster.js';

/** In milliseconds: how long a moment stays, at least, for each letter of its words, at most, and at the end. */
const PACE = { least: 500, letter: 22, most: 5000, beforeLoop: 12_000 };
/** The map looks no further back, so that the end of a long fight draws as fast as its start. */
const RECENT_EVENTS = 400;
const MOST_LINES = 4;

interface Props {
  readonly reel: Reel;
  /** How many of the reel's events have happened. Without it, the replay keeps its own place. */
  readonly at?: number;
  onSeek?(at: number): void;
  /** For the television: it plays by itself, again and again, and its list needs no scrolling. */
  readonly isUnattended?: boolean;
  /** Goes over the slider, which runs evenly from no events to all. */
  readonly children?: ReactNode;
}

function viewOf(
  { id, events, tiles }: Reel,
  { at, state, closed, fog }: Frame,
  drawn?: FightView,
): FightView {
  const seen = fog && { ...fog, ...(fog.drawing === tiles?.drawing && tiles) };
  const last = events[at - 1];
  // Whoever has just acted is marked, and followed.
  const deciding = last && 'by' in last ? last.by : undefined;
  const view = { id, name: '', role: 'screen', decision: null, deciding, state, closed, fog: seen } as const;
  return fog ? withKnownMap(view, drawn) : view;
}

/** A fight at any of its moments: the map or else the list, what happened then, and the controls. */
export default function Replay({ reel, at: given, onSeek, isUnattended = false, children }: Props) {
  const frames = useMemo(() => framesOf(reel), [reel]);
  const [own, setOwn] = useState(0);
  const [isPlaying, setPlaying] = useState(isUnattended);
  const total = reel.events.length;
  const at = Math.min(given ?? own, total);
  const place = frames.findIndex((frame) => frame.at >= at);
  const [before, frame] = [frames[place - 1], frames[place]];
  const next = frame && frames.slice(place).find((later) => later.at > frame.at);
  const drawn = useRef<FightView>(undefined);
  const view = useMemo(() => frame && viewOf(reel, frame, drawn.current), [frame]);
  drawn.current = view;
  const speaker = useSpeaker(view?.state);
  const until = frame?.at ?? 0;
  const events = useMemo(() => reel.events.slice(Math.max(0, until - RECENT_EVENTS), until), [reel, until]);
  const lines: LogLine[] = [];
  for (const line of linesBackwards(speaker, events, {})) {
    if (events.length - line.index > until - (before?.at ?? 0) || lines.length >= MOST_LINES) break;
    if (line.type === 'fight-ended' || lines.length === 0 || !['heading', 'quiet'].includes(line.tone))
      lines.unshift(line);
  }

  const seek = (to: number) => {
    setOwn(to);
    onSeek?.(to);
  };
  const stopAt = (to = at) => {
    setPlaying(false);
    seek(to);
  };
  const toggle = () => {
    if (!isPlaying && !next) seek(0);
    setPlaying(!isPlaying);
  };
  useEffect(() => {
    if (!isPlaying) return;
    const letters = sumOf(lines, ({ text }) => text.length);
    if (!next && !isUnattended) return setPlaying(false);
    const stay = next ? Math.min(PACE.most, PACE.least + PACE.letter * letters) : PACE.beforeLoop;
    const timer = setTimeout(() => seek(next?.at ?? 0), isUnattended && next ? 1.5 * stay : stay);
    return () => clearTimeout(timer);
  }, [isPlaying, frame]);
  // The slider's own steps are single events, most of which show nothing.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'ArrowLeft' || event.key === 'ArrowDown') stopAt(before?.at);
    else if (event.key === 'ArrowRight' || event.key === 'ArrowUp') stopAt(next?.at);
    else if (event.key === ' ') toggle();
    else return;
    event.preventDefault();
  };

  if (!view) return null;
  const { state } = view;
  const list = <Roster view={view} />;
  const when =
    state.round > 0
      ? speaker.say(['Asalto {round}', 'Round {round}'], state)
      : speaker.say(['Inicio', 'Start']);
  return (
    <section className="replay" aria-label={speaker.say(['Repetición', 'Replay'])}>
      {state.mapped ? (
        <FightMap view={view} events={events} />
      ) : isUnattended ? (
        <Fitted className="replay-list">{list}</Fitted>
      ) : (
        list
      )}
      <Fitted className="replay-words">
        <div aria-live={isPlaying ? 'off' : 'polite'}>
          <b>{when}</b>
          {lines.map(({ index, tone, text }) => (
            <span key={index} className={tone}>{` ${text}`}</span>
          ))}
        </div>
      </Fitted>
      <div className="replay-track">
        {children}
        <input
          type="range"
          max={total}
          value={at}
          aria-label={speaker.say(['Momento del combate', 'Moment of the fight'])}
          aria-valuetext={`${when}, ${place + 1}/${frames.length}`}
          onChange={({ target }) => stopAt(target.valueAsNumber)}
          onKeyDown={onKeyDown}
        />
      </div>
      <div className="replay-buttons">
        <Button
          repeats
          icon={ChevronLeft}
          label={speaker.say(['Momento anterior', 'Previous moment'])}
          onClick={() => stopAt(before?.at)}
        />
        <Button
          repeats
          look="primary"
          icon={isPlaying ? Pause : Play}
          label={speaker.say(isPlaying ? ['Pausar', 'Pause'] : ['Reproducir', 'Play'])}
          onClick={toggle}
        />
        <Button
          repeats
          icon={ChevronRight}
          label={speaker.say(['Momento siguiente', 'Next moment'])}
          onClick={() => stopAt(next?.at)}
        />
      </div>
    </section>
  );
}
