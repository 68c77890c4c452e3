import {
  BookOpen,
  Download,
  Gavel,
  Keyboard,
  type LucideIcon,
  PencilRuler,
  QrCode,
  Redo2,
  Undo2,
} from 'lucide-react';
import { rulesetOf } from '../../../../games/index.js';
import type { Command, FightView } from '../../../../host/index.js';
import type { Phrases } from '../../../../text/index.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';
import { Brand, Preferences, useTitle } from '../../../ui/Page.js';
import { useKeys } from '../../../ui/useKeys.js';

export const PANEL_TITLES = {
  rules: ['Reglas', 'Rules'],
  shortcuts: ['Atajos de teclado', 'Keyboard shortcuts'],
  invite: ['Invitar a los jugadores', 'Invite the players'],
  export: ['Exportar', 'Export'],
  next: ['Siguiente combate', 'Next fight'],
} satisfies Phrases;
export type Panel = keyof typeof PANEL_TITLES;

interface Props {
  readonly view: FightView;
  run(command: Command): void;
  onOpen(panel: Panel): void;
  onRuling(): void;
  onRedraw(): void;
}

export function TableBar({ view: { name, state, master }, run, onOpen, onRuling, onRedraw }: Props) {
  const speaker = useSpeaker(state);
  const second = rulesetOf(state.ruleset).secondOf?.(state);
  const title = name || speaker.title(state.ruleset);
  useTitle(title);
  const undo = () => run({ type: 'undo' });
  const redo = () => run({ type: 'redo' });
  useKeys({
    z: undo,
    'shift+z': redo,
    m: onRuling,
    r: () => onOpen('rules'),
    '?': () => onOpen('shortcuts'),
  });
  const opener = (panel: Panel, icon: LucideIcon, className?: string) => (
    <Button
      look="quiet"
      icon={icon}
      className={className}
      label={speaker.say(PANEL_TITLES[panel])}
      onClick={() => onOpen(panel)}
    />
  );
  return (
    <header className="bar table-bar">
      <Brand />
      <h1 className="clip">{title}</h1>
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
      <Button icon={Gavel} onClick={onRuling}>
        {speaker.say(['Arbitrar', 'Overrule'])}
      </Button>
      {state.map && (
        <Button look="quiet" icon={PencilRuler} label={speaker.term('rulings', 'map')} onClick={onRedraw} />
      )}
      {opener('invite', QrCode)}
      {opener('export', Download)}
      {opener('rules', BookOpen)}
      {opener('shortcuts', Keyboard, 'keys-only')}
      <Preferences />
    </header>
  );
}
