import { BookOpen, Download, Gavel, Keyboard, PencilRuler, QrCode, Redo2, Undo2 } from 'lucide-react';
import { rulesetOf } from '../../../../games/index.js';
import type { Command, FightView } from '../../../../host/protocol.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';
import { Brand, Preferences, useTitle } from '../../../ui/Page.js';
import { useKeys } from '../../../ui/useKeys.js';

export type Panel = 'rules' | 'shortcuts' | 'invite' | 'export' | 'next';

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
      <Button
        look="quiet"
        icon={QrCode}
        label={speaker.say(['Invitar a los jugadores', 'Invite the players'])}
        onClick={() => onOpen('invite')}
      />
      <Button
        look="quiet"
        icon={Download}
        label={speaker.say(['Exportar', 'Export'])}
        onClick={() => onOpen('export')}
      />
      <Button
        look="quiet"
        icon={BookOpen}
        label={speaker.say(['Reglas', 'Rules'])}
        onClick={() => onOpen('rules')}
      />
      <Button
        look="quiet"
        icon={Keyboard}
        className="keys-only"
        label={speaker.say(['Atajos de teclado', 'Keyboard shortcuts'])}
        onClick={() => onOpen('shortcuts')}
      />
      <Preferences />
    </header>
  );
}
