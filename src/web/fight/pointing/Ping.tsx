import './pointing.css';
import { ArrowBigRight } from 'lucide-react';
import { useState } from 'react';
import { present, type State } from '../../../engine/index.js';
import type { Projection } from '../../map/MapCanvas.js';
import { useSpeaker } from '../../speaker.js';
import type { Ping as Shown } from './pings.js';
import { describePlace, withinFrame } from './places.js';

const EDGE = 26;

export default function Ping({ ping, on, state }: { ping: Shown; on: Projection; state: State }) {
  const speaker = useSpeaker(state);
  const at = { x: ping.at[0], y: ping.at[1] };
  const meant = present(state).find((one) => one.x === at.x && one.y === at.y);
  const { x, y, angle } = withinFrame(on.drawn.get(meant?.id ?? '') ?? on.toPixel(at), on.frame, EDGE);
  const who = ping.by
    ? speaker.name(ping.by)
    : speaker.say(ping.role === 'master' ? ['El máster', 'The game master'] : ['Un jugador', 'A player']);
  // Said once, whoever moves meanwhile.
  const [said] = useState(() =>
    speaker.say(['{who} señala {place}.', '{who} points at {place}.'], {
      who,
      place: describePlace(speaker, state, at),
    }),
  );
  // The name leans towards the middle, so that the map's edge never cuts it.
  const translate = `${(-100 * x) / on.frame.width}% ${y > on.frame.height / 2 ? 'calc(-100% - 26px)' : '26px'}`;
  return (
    <div className={angle === undefined ? 'ping' : 'ping afar'} style={{ left: x, top: y }}>
      {angle !== undefined && <ArrowBigRight aria-hidden style={{ rotate: `${angle}rad` }} />}
      <b aria-hidden style={{ translate }}>
        {who}
      </b>
      <span className="unseen">{said}</span>
    </div>
  );
}
