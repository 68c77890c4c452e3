import { Pointer } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, useState } from 'react';
import type { State } from '../../../engine/index.js';
import { useObservable } from '../../data/observable.js';
import { type Pixel, rounded } from '../../map/layout.js';
import type { Projection } from '../../map/MapCanvas.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Lazy } from '../../ui/Lazy.js';
import { toastFailure } from '../../ui/toasts.js';
import { useKeys } from '../../ui/useKeys.js';
import type { Send } from '../useFight.js';
import { watchLongPress } from './long-press.js';
import { pings } from './pings.js';

const Aim = lazy(() => import('./Aim.js'));
const Ping = lazy(() => import('./Ping.js'));

interface LayerProps {
  readonly on: Projection;
  readonly state: State;
  onPoint?(at: Pixel): void;
}

function PingLayer(props: LayerProps) {
  const { on, state } = props;
  const layer = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const drawing = layer.current?.parentElement?.querySelector(':scope > svg');
    const point = (press: PointerEvent) => latest.current.onPoint?.(latest.current.on.toMetres(press));
    return drawing ? watchLongPress(drawing, point) : undefined;
  }, []);
  const shown = useObservable(pings);
  return (
    <div ref={layer} aria-live="polite">
      <Lazy>
        {shown.map((ping) => (
          <Ping key={ping.key} ping={ping} on={on} state={state} />
        ))}
      </Lazy>
    </div>
  );
}

/** Until the sights have loaded, the Enter that was meant for them would accept the suggestion. */
function HeldEnter() {
  useEffect(() => {
    const hold = (event: KeyboardEvent) => event.key === 'Enter' && event.preventDefault();
    addEventListener('keydown', hold, true);
    return () => removeEventListener('keydown', hold, true);
  }, []);
  return null;
}

/** A map's button for pointing, and what it draws over the map. Without `send`, it only shows where others point. */
export function usePointing(state: State, send?: Send) {
  const speaker = useSpeaker();
  const [isAiming, setAiming] = useState(false);
  const toggle = () => setAiming(!isAiming);
  useKeys({ x: send && toggle });
  const pointOn = (on: Projection) => (at: Pixel) => {
    setAiming(false);
    // In a scrum a token is drawn aside from its place, and differently on each screen.
    const { x, y } = on.toPixel(at);
    const meant = state.combatants.find(({ id }) => {
      const token = on.drawn.get(id);
      return token && Math.hypot(token.x - x, token.y - y) <= on.radius;
    });
    send?.({ type: 'point', at: meant ? [meant.x, meant.y] : rounded(at) }).catch((error) =>
      toastFailure(speaker, error),
    );
  };
  const label = speaker.say(['Señalar en el mapa', 'Point at the map']);
  return {
    button: send && <Button icon={Pointer} label={label} aria-pressed={isAiming} onClick={toggle} />,
    layer: (on: Projection) => (
      <>
        <Lazy>
          <Suspense fallback={<HeldEnter />}>
            {isAiming && <Aim on={on} state={state} onPoint={pointOn(on)} onCancel={toggle} />}
          </Suspense>
        </Lazy>
        <PingLayer on={on} state={state} onPoint={pointOn(on)} />
      </>
    ),
  };
}
