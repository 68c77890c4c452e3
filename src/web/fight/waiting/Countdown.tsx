import './countdown.css';
import { Pause, Timer } from 'lucide-react';
import { useEffect, useReducer } from 'react';
import type { FightView } from '../../../host/index.js';
import { useSpeaker } from '../../speaker.js';
import { hostTime } from './host-clock.js';
import { describeTimeLeft, isNearlyUp } from './time-left.js';

interface Props {
  readonly countdown: NonNullable<FightView['countdown']>;
  onWarning?(): void;
}

/** The awaited player's time. It counts down by itself, with no word from the host. */
export function Countdown({ countdown: { seconds, dueAt, leftMs = 0 }, onWarning }: Props) {
  const speaker = useSpeaker();
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const isRunning = dueAt !== undefined;
  const left = Math.max(0, isRunning ? dueAt - hostTime() : leftMs);
  const isUrgent = isRunning && isNearlyUp(left / 1000, seconds);
  useEffect(() => {
    if (!isRunning || left === 0) return;
    const timer = setTimeout(tick, left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    if (isUrgent) onWarning?.();
  }, [isUrgent]);
  const Icon = isRunning ? Timer : Pause;
  return (
    <span
      className={isUrgent ? 'countdown urgent' : 'countdown'}
      role="timer"
      aria-live="off"
      title={speaker.say(isRunning ? ['Tiempo para decidir', 'Time to decide'] : ['En pausa', 'Paused'])}
    >
      <Icon size="1em" aria-hidden />
      {describeTimeLeft(Math.ceil(left / 1000))}
    </span>
  );
}
