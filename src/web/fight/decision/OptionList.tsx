import { useEffect, useState } from 'react';
import { type Option, type Order, who } from '../../../engine/index.js';
import { describeBody, type FightView, healthOf } from '../../../host/index.js';
import { distance } from '../../../space/index.js';
import {
  describeDestination,
  describeOrder,
  describeOutlook,
  describeTarget,
  whereIs,
} from '../../../text/index.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { useKeys } from '../../ui/useKeys.js';
import { pointedOrder } from './pointed.js';
import { Victims } from './Victims.js';

interface Props {
  readonly view: FightView;
  readonly options: readonly Option[];
  /** The first legal option stands out, and Enter gives it. */
  readonly leads?: boolean;
  onChoose(order: Order): void;
}

const NUMBER_KEYS = 9;
/** A longer list starts with only its nearest targets. */
const SHORT_LIST = 12;

/** One click gives the order. Each legal option shows its odds, and each illegal one its reason. */
export function OptionList({ view, options, leads, onChoose }: Props) {
  const speaker = useSpeaker(view.state);
  const { by = '', against } = view.decision ?? {};
  const [showsAll, setShowsAll] = useState(false);
  const legal = options.filter(({ refusal }) => !refusal);
  const lead = leads ? legal[0] : undefined;
  const [hovered, setHovered] = useState<string>();
  const pointed = (legal.find(({ order }) => JSON.stringify(order) === hovered) ?? lead)?.order;
  useEffect(() => {
    pointedOrder.set(pointed);
    return () => pointedOrder.set(undefined);
  }, [JSON.stringify(pointed)]);
  useKeys({
    ...Object.fromEntries(
      legal.slice(0, NUMBER_KEYS).map(({ order }, index) => [index + 1, () => onChoose(order)]),
    ),
    enter: lead && (() => onChoose(lead.order)),
  });

  /** All that a player can tell of a target whose sheet is closed. */
  const looksOf = (id: string, aim?: string) => {
    const { state } = view;
    const target = who(state, id);
    const metres = state.mapped && `${speaker.number(distance(who(state, by), target), 1)}\u00a0m`;
    return [describeBody(speaker, target, healthOf(view, target, aim)), metres].filter(Boolean).join(' · ');
  };

  const draw = (option: Option, index: number) => {
    const { order, refusal, warning, cover, inMelee } = option;
    // A closed sheet holds placeholders, so odds worked out from it would be false.
    const isBlind = Object.hasOwn(view.closed ?? {}, order.target ?? against ?? '');
    const odds = isBlind || refusal || warning || order.target === undefined ? undefined : option.odds;
    const shown = odds || isBlind ? { order, refusal, warning, cover, inMelee } : option;
    const looks = isBlind && !refusal && !warning && order.target && looksOf(order.target, order.aim);
    const note = [looks, describeOutlook(speaker, shown)].filter(Boolean).join(' · ');
    const point = () => setHovered(JSON.stringify(order));
    const sideMove = order.moveBefore ?? order.moveAfter;
    return (
      <li key={JSON.stringify(order)}>
        <button
          type="button"
          className={`option ${warning ? 'doubtful' : ''} ${option === lead ? 'lead' : ''}`}
          disabled={refusal !== undefined}
          onClick={() => onChoose(order)}
          onPointerEnter={point}
          onFocus={point}
          onPointerLeave={() => setHovered(undefined)}
          onBlur={() => setHovered(undefined)}
        >
          {!refusal && index < NUMBER_KEYS && <kbd>{index + 1}</kbd>}
          <span className="option-text">
            <b>
              {order.target === undefined
                ? describeOrder(speaker, by, order)
                : describeTarget(speaker, order)}
            </b>
            {order.target !== undefined && sideMove && !refusal && (
              <small>{`${speaker.term('keys', order.moveBefore ? 'moveBefore' : 'moveAfter')}: ${describeDestination(speaker, sideMove, whereIs(speaker, by)) || '✓'}`}</small>
            )}
            {note && <small>{note}</small>}
            {!refusal && !warning && (
              <Victims
                view={view}
                caught={option.caught?.filter(({ target }) => target !== order.target) ?? []}
              />
            )}
          </span>
          {odds && (
            <>
              <span className="figure" title={odds.exact.hit}>
                <b>{speaker.chance(odds.hit)}</b>
                <small>{speaker.say(['acierta', 'to hit'])}</small>
              </span>
              <span className="figure">
                <b>{speaker.number(odds.meanDamage, 1)}</b>
                <small>
                  {speaker.say(odds.stuns ? ['aturdimiento', 'mean stun'] : ['daño medio', 'mean damage'])}
                </small>
              </span>
            </>
          )}
        </button>
      </li>
    );
  };

  const all = [...legal, ...options.filter(({ refusal }) => refusal)];
  const isCut = !showsAll && all.length > SHORT_LIST;
  return (
    <ul className="options">
      {(isCut ? all.slice(0, NUMBER_KEYS) : all).map(draw)}
      {isCut && (
        <li>
          <Button look="quiet" onClick={() => setShowsAll(true)}>
            {speaker.say(['Ver las {count} opciones', 'Show all {count} options'], { count: all.length })}
          </Button>
        </li>
      )}
    </ul>
  );
}
