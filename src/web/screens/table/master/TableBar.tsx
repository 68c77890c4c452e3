import { Dices, Ellipsis, Gavel, Redo2, Undo2, UserPlus } from 'lucide-react';
import { screenRulesOf } from '../../../../games/screen-rules.js';
import type { Command, FightView } from '../../../../host/index.js';
import type { Phrases } from '../../../../text/index.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Brand, useTitle } from '../../../ui/Page.js';
import { useKeys } from '../../../ui/useKeys.js';
import { CampaignLink } from './CampaignLink.js';

export const PANEL_TITLES = {
  rules: ['Reglas', 'Rules'],
  shortcuts: ['Atajos de teclado', 'Keyboard shortcuts'],
  invite: ['Invitar a los jugadores', 'Invite the players'],
  export: ['Publicar y exportar', 'Post and export'],
  next: ['Siguiente combate', 'Next fight'],
} satisfies Phrases;
export type Panel = keyof typeof PANEL_TITLES;

interface Props {
  readonly view: FightView;
  run(command: Command): void;
  onOpen(panel: Panel): void;
  onRuling(): void;
  onChecks(): void;
  onMore(button: Element): void;
}

export function TableBar({
  view: { id, name, state, master },
  run,
  onOpen,
  onRuling,
  onChecks,
  onMore,
}: Props) {
  const speaker = useSpeaker(state);
  const second = screenRulesOf(state.ruleset).secondOf?.(state);
  const title = name || speaker.title(state.ruleset);
  useTitle(title);
  const undo = () => run({ type: 'undo' });
  const redo = () => run({ type: 'redo' });
  useKeys({
    z: undo,
    'shift+z': redo,
    m: onRuling,
    d: onChecks,
    r: () => onOpen('rules'),
    '?': () => onOpen('shortcuts'),
  });
  return (
    <header className="bar table-bar">
      <Brand />
      <div className="fight-title">
        <CampaignLink fight={id} />
        <h1 className="clip">{title}</h1>
      </div>
      <p className="moment">
        {speaker.say(['Asalto {round}', 'Round {round}'], state)}
        {second !== undefined && speaker.say([' · segundo {second}', ' · second {second}'], { second })}
      </p>
      <span className="spacer" />
      <Button
        look="quiet"
        icon={Undo2}
        repeats
        label={speaker.say(['Deshacer', 'Undo'])}
        disabled={!master?.canUndo}
        onClick={undo}
      />
      <Button
        look="quiet"
        icon={Redo2}
        repeats
        label={speaker.say(['Rehacer', 'Redo'])}
        disabled={!master?.canRedo}
        onClick={redo}
      />
      <Button icon={Dices} label={speaker.say(['Pruebas y dados', 'Checks and dice'])} onClick={onChecks} />
      <Button icon={Gavel} onClick={onRuling}>
        {speaker.say(['Arbitrar', 'Overrule'])}
      </Button>
      <Button icon={UserPlus} label={speaker.say(PANEL_TITLES.invite)} onClick={() => onOpen('invite')}>
        {speaker.say(['Invitar', 'Invite'])}
      </Button>
      <Button
        look="quiet"
        className="more"
        icon={Ellipsis}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => onMore(currentTarget)}
      >
        <span>{speaker.say(['Más', 'More'])}</span>
      </Button>
    </header>
  );
}
