import { KeyRound } from 'lucide-react';
import { lazy } from 'react';
import { centreOf, goalOf, type Logged, teamsOf, who } from '../../../engine/index.js';
import { type FightView, previewsOf } from '../../../host/index.js';
import type { Point } from '../../../space/index.js';
import { useObservable } from '../../data/observable.js';
import { useTiles } from '../../data/pictures/useTiles.js';
import { Goals } from '../../map/Goals.js';
import { MapCanvas, type Projection } from '../../map/MapCanvas.js';
import { Ring } from '../../map/shapes.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { type Drafting, planDrafting } from '../decision/draft.js';
import { MomentLayer } from '../moment/MomentLayer.js';
import { Planned } from '../plans/Planned.js';
import { usePointing } from '../pointing/usePointing.js';
import type { Send } from '../useFight.js';
import { BlastCircle } from './BlastCircle.js';
import { Declared } from './Declared.js';
import { tokensOf } from './fight-tokens.js';
import { focusOf } from './focus.js';
import { Markings } from './Markings.js';
import { Preview } from './Preview.js';
import { mapPicking } from './picking.js';
import { useDoors } from './useDoors.js';
import { wayTaken } from './ways.js';

const Ground = lazy(() => import('./Ground.js'));

interface Props {
  readonly view: FightView;
  readonly events: readonly Logged[];
  /** For the doors, and for pointing. */
  readonly send?: Send;
  /** Lets a tap on the ground, or a drag of the decider's token, set the order's destination. */
  readonly drafting?: Drafting;
  onSelect?(id: string): void;
  /** Moves anyone else, as a ruling. */
  onPlace?(id: string, to: Point): void;
}

export function FightMap({ view, events, send, drafting: own, onSelect, onPlace }: Props) {
  const drafting = useObservable(planDrafting) ?? own;
  const { state } = view;
  const { map } = state;
  const speaker = useSpeaker(state);
  const patches = useTiles(view);
  const doors = useDoors(view, send, drafting);
  const pointing = usePointing(state, send);
  const picking = useObservable(mapPicking);
  const { destination, blast, target, when } = drafting?.draft ?? {};
  const choices = picking ? undefined : drafting?.choices;
  const decider = choices?.self;
  const mover = choices?.canMove ? decider : undefined;
  const strides = choices && mover ? choices.strides : [];
  const goal = destination?.to;
  const setGoal = mover && drafting?.pickPoint;
  const aim = blast && ((at: Point) => drafting?.update({ blast: { ...blast, at } }));
  const aimAt = aim && ((id: string) => aim([who(state, id).x, who(state, id).y]));
  const eye = mover && goal && when !== 'moveAfter' ? { ...mover, x: goal[0], y: goal[1] } : decider;
  const tokens = tokensOf(speaker, view, events, decider, eye).map((token) => ({
    ...token,
    aimed: picking ? picking.chosen?.includes(token.id) : token.id === target,
    fixed: Boolean(picking) || (!onPlace && token.id !== mover?.id),
  }));

  const move = (id: string, to: Point, how: 'drag' | 'keys') => {
    if (!setGoal || id !== mover.id) return onPlace?.(id, to);
    // The token stays put while its move is drafted, so each key press goes on from the draft.
    setGoal(how === 'keys' && goal ? [goal[0] + to[0] - mover.x, goal[1] + to[1] - mover.y] : to);
  };

  const overlay = (on: Projection) => (
    <>
      <Goals on={on} objectives={state.objectives} teams={teamsOf(state)} rules={state.rules} />
      {map ? (
        <Ground
          on={on}
          view={view}
          map={map}
          decider={decider}
          strides={strides}
          doors={
            picking
              ? picking.onDoor && { ...doors, locks: false, onTap: picking.onDoor, onLock: undefined }
              : aim
                ? undefined
                : doors
          }
        />
      ) : (
        mover &&
        strides.map(({ length }, index) => (
          <Ring key={index} on={on} at={mover} metres={length} className={index > 0 ? 'faint' : ''} />
        ))
      )}
      {picking?.draw?.(on)}
      <Planned on={on} view={view} />
      <Declared on={on} state={state} />
      {blast?.at && (
        <BlastCircle on={on} state={state} centre={centreOf(state, blast)} radius={blast.radius} />
      )}
      <Markings on={on} markings={previewsOf(state)?.markings?.(state, mover, goal)} />
      {choices && <Preview on={on} choices={choices} drafted={destination} />}
    </>
  );

  const lockSwitch =
    view.master && map?.doors.length ? (
      <Button
        icon={KeyRound}
        label={speaker.say([
          'Echar o quitar la llave al tocar una puerta',
          'Lock or unlock doors with a tap',
        ])}
        aria-pressed={doors.locks}
        onClick={() => doors.setLocks(!doors.locks)}
      />
    ) : null;

  return (
    <MapCanvas
      map={map}
      patches={patches}
      tokens={tokens}
      action={focusOf(view, events)}
      landmarks={state.objectives?.flatMap((objective) => goalOf(state, objective) ?? [])}
      playTools={
        <>
          {pointing.button}
          {lockSwitch}
        </>
      }
      above={(on) => (
        <>
          <MomentLayer state={state} on={on} />
          {pointing.layer(on)}
        </>
      )}
      isAsked={Boolean(picking)}
      wayOf={(id, from) => wayTaken(events, id, from, who(state, id))}
      onSelect={picking ? picking.onCombatant : (aimAt ?? onSelect)}
      onMove={onPlace || setGoal ? move : undefined}
      onPick={picking ? picking.onPoint : (aim ?? setGoal)}
    >
      {overlay}
    </MapCanvas>
  );
}
