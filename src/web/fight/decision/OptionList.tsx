import { useEffect, useState } from 'react';
import type { Option, Order, OrderChoices } from '../../../engine/index.js';
import type { FightView } from '../../../host/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { useKeys } from '../../ui/useKeys.js';
import { isBegun, isPicked, type OrderDraft } from './draft.js';
import { OptionRow } from './OptionRow.js';
import { type Action, optionLabel } from './order/menu.js';
import { useKeptPlaces } from './places.js';
import { pointedOrder } from './pointed.js';

interface Props {
  readonly view: FightView;
  readonly choices: OrderChoices;
  /** The one that they are options of, if the decision has actions. */
  readonly action?: Action;
  readonly options: readonly Option[];
  /** Once it is begun, the first legal option stands out, and Enter gives it. */
  readonly draft?: OrderDraft;
  onChoose(order: Order): void;
}

const NUMBER_KEYS = 9;
/** A longer list starts with only its nearest targets. */
const SHORT_LIST = 12;

/** The legal come first; of those, whoever was picked on the map; people before their mounts; the doubtful last. */
const rankOf = (option: Option, draft: OrderDraft) =>
  (option.refusal ? 6 : 0) +
  (isPicked(option, draft) ? 0 : option.order.aim ? 4 : 2) +
  (option.warning ? 1 : 0);

/** One click gives the order. */
export function OptionList({ view, choices, action, options, draft = {}, onChoose }: Props) {
  const speaker = useSpeaker(choices.state);
  const [showsAll, setShowsAll] = useState(false);
  const all = useKeptPlaces(
    options
      .map((option) => ({ option, key: JSON.stringify(option.order), rank: rankOf(option, draft) }))
      .sort((a, b) => a.rank - b.rank || (b.option.healing ?? 0) - (a.option.healing ?? 0)),
    JSON.stringify(draft),
  );
  const legal = all.flatMap(({ option }) => (option.refusal ? [] : option));
  const lead = isBegun(draft) && !draft.blast ? legal[0] : undefined;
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

  const draw = ({ option, key, isNew }: (typeof all)[number], index: number) => {
    const { order, refusal } = option;
    return (
      <li key={`${index} ${key}`} className={isNew ? 'new' : undefined}>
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
