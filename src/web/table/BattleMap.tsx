import { weaponCarried } from '../../engine/ammunition.js';
import { centreOf } from '../../engine/blast.js';
import { find, present, teamsOf, who } from '../../engine/state.js';
import type { Point } from '../../space/distance.js';
import type { FightView } from '../../table/protocol.js';
import { teamClass } from '../ui/teams.js';
import type { Drafting } from './decision/draft.js';
import { canMove } from './decision/menu.js';
import { widgetsOf } from './games/index.js';
import { healthOf } from './health.js';
import { BlastCircle } from './map/BlastCircle.js';
import { MapCanvas, type Projection } from './map/MapCanvas.js';
import { Arrow, Ring } from './map/shapes.js';

interface Props {
  readonly view: FightView;
  /** Lets a tap on the ground, or a drag of the decider's token, set the order's destination. */
  readonly drafting?: Drafting;
  onSelect?(id: string): void;
  /** Moves anyone else, as a ruling. */
  onPlace?(id: string, to: Point): void;
}

export function BattleMap({ view, drafting, onSelect, onPlace }: Props) {
  const { state, decision } = view;
  const widgets = widgetsOf(state);
  const teams = teamsOf(state);
  const mover = decision?.kind === 'order' && canMove(state, decision) ? find(state, decision.by) : undefined;
  const goal = drafting?.draft.destination?.to;
  const setGoal = mover && drafting?.pickPoint;
  const blast = drafting?.draft.blast;
  const aim = blast && ((at: Point) => drafting.update({ blast: { ...blast, at } }));
  const aimAt = aim && ((id: string) => aim([who(state, id).x, who(state, id).y]));
  const tokens = present(state).map((combatant) => ({
    id: combatant.id,
    name: combatant.profile.name,
    team: teams.indexOf(combatant.profile.team),
    x: combatant.x,
    y: combatant.y,
    altitude: combatant.altitude,
    health: healthOf(view, combatant).share,
    out: combatant.out !== null,
    hidden: combatant.hidden,
    active: combatant.id === decision?.by,
    fixed: !onPlace && combatant !== mover,
  }));

  const move = (id: string, to: Point, how: 'drag' | 'keys') => {
    if (!setGoal || id !== mover.id) return onPlace?.(id, to);
    // The token stays put while its move is drafted, so each key press goes on from the draft.
    setGoal(how === 'keys' && goal ? [goal[0] + to[0] - mover.x, goal[1] + to[1] - mover.y] : to);
  };

  const overlay = (on: Projection) => (
    <>
      {widgets.intents(state).map(({ by, order }) => {
        const other = find(state, order.target ?? order.toward ?? '');
        const to = other ?? (order.to && { x: order.to[0], y: order.to[1] });
        const className = `${teamClass(teams.indexOf(by.profile.team))} ${order.target ? '' : 'walk'}`;
        return (
          to && (
            <Arrow key={by.id} on={on} from={by} to={to} short={other !== undefined} className={className} />
          )
        );
      })}
      {widgets.intents(state).map(({ by, order }) => {
        const radius =
          order.do === 'attack' && (order.at || order.target) && weaponCarried(by, order.weapon)?.blast;
        return radius ? (
          <Ring key={by.id} on={on} at={centreOf(state, order)} metres={radius} className="blast" />
        ) : null;
      })}
      {blast?.at && (
        <BlastCircle on={on} state={state} centre={centreOf(state, blast)} radius={blast.radius} />
      )}
      <widgets.Overlay state={state} on={on} mover={mover} decision={decision} goal={goal} />
      {mover && (
        <Ring
          on={on}
          at={goal ? { x: goal[0], y: goal[1] } : mover}
          metres={state.rules.reach}
          className="reach"
        />
      )}
      {mover && goal && <Arrow on={on} from={mover} to={{ x: goal[0], y: goal[1] }} className="walk" />}
    </>
  );

  return (
    <MapCanvas
      map={state.map}
      tokens={tokens}
      onSelect={aimAt ?? onSelect}
      onMove={onPlace || setGoal ? move : undefined}
      onPick={aim ?? setGoal}
    >
      {overlay}
    </MapCanvas>
  );
}
