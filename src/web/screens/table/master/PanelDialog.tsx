import { lazy } from 'react';
import type { FightView } from '../../../../host/protocol.js';
import type { Phrase } from '../../../../text/language.js';
import { useSpeaker } from '../../../preferences.js';
import { Dialog } from '../../../ui/Dialog.js';
import type { Panel } from './TableBar.js';

const Rulebook = lazy(() => import('../../../rules/Rulebook.js'));
const Shortcuts = lazy(() => import('./Shortcuts.js'));
const InvitePanel = lazy(() => import('../seats/InvitePanel.js'));
const LogExport = lazy(() => import('../post/LogExport.js'));
const NextFight = lazy(() => import('../NextFight.js'));

const TITLES: Record<Panel, Phrase> = {
  rules: ['Reglas', 'Rules'],
  shortcuts: ['Atajos de teclado', 'Keyboard shortcuts'],
  invite: ['Invitar a los jugadores', 'Invite the players'],
  export: ['Exportar', 'Export'],
  next: ['Siguiente combate', 'Next fight'],
};

export function PanelDialog({ panel, view, onClose }: { panel: Panel; view: FightView; onClose(): void }) {
  const speaker = useSpeaker();
  return (
    <Dialog
      wide={panel !== 'shortcuts' && panel !== 'next'}
      title={speaker.say(TITLES[panel])}
      onClose={onClose}
    >
      {panel === 'rules' && <Rulebook ruleset={view.state.ruleset} />}
      {panel === 'shortcuts' && <Shortcuts />}
      {panel === 'invite' && <InvitePanel view={view} />}
      {panel === 'next' && <NextFight view={view} />}
      {panel === 'export' && <LogExport view={view} />}
    </Dialog>
  );
}
