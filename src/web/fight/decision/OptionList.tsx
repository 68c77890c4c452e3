import { useEffect, useState } from 'react';
import type { Option, Order, OrderChoices } from '../../../engine/index.js';
import type { FightView } from '../../../host/index.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { useKeys } from '../../ui/useKeys.js';
import { type Action, optionLabel } from './menu.js';
import { OptionRow } from './OptionRow.js';
import { pointedOrder } from './pointed.js';

interface Props {
  readonly view: FightView;
  readonly choices: OrderChoices;
  /** The one that they are options of, if the decision has actions. */
  readonly action?: Action;
  readonly options: readonly Option[];
  /** The first legal option stands out, and Enter gives it. */
  readonly leads?: boolean;
  onChoose(order: Order): void;
}

const NUMBER_KEYS = 9;
/** A longer list starts with only its nearest targets. */
const SHORT_LIST = 12;

/** One click gives the order. The legal options come first. */
export function OptionList({ view, choices, action, options, leads, onChoose }: Props) {
  const speaker = useSpeaker(choices.state);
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

  const draw = (option: Option, index: number) => {
    const { order, refusal } = option;
    const key = JSON.stringify(order);
    return (
      <li key={key}>
        <OptionRow
          view={view}
          choices={choices}
          option={option}
          label={optionLabel(speaker, choices.self.id, order, action)}
          shortcut={!refusal && index < NUMBER_KEYS ? index + 1 : undefined}
          isLead={option === lead}
          onClick={() => onChoose(order)}
          onPointerEnter={() => setHovered(key)}
          onFocus={() => setHovered(key)}
          onPointerLeave={() => setHovered(undefined)}
          onBlur={() => setHovered(undefined)}
        />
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
