import { Pencil } from 'lucide-react';
import { type Logged, present, type Ruling, type State } from '../../../../engine/index.js';
import { readRuling } from '../../../../formats/index.js';
import { rulesetFor } from '../../../../games/index.js';
import Skills from '../../../checks/Skills.js';
import type { RulingStart } from '../../../fight/rulings.js';
import { SheetCard } from '../../../fight/SheetCard.js';
import type { Send } from '../../../fight/useFight.js';
import { useSending } from '../../../fight/useSending.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { Problems } from '../../../ui/Problems.js';
import { PlayedByPicker } from './PlayedByPicker.js';

interface Props {
  readonly state: State;
  readonly events: readonly Logged[];
  /** One combatant, or a whole team. */
  readonly about: { readonly id?: string; readonly team?: string };
  readonly send: Send;
  onRuling(start: RulingStart): void;
  onClose(): void;
}

/** Someone's sheet, and who decides and rolls for it or for a whole team. */
export default function SheetDialog({ state, events, about, send, onRuling, onClose }: Props) {
  const speaker = useSpeaker(state);
  const { problems, attempt } = useSending();
  const members = present(state).filter(({ id, profile }) => id === about.id || profile.team === about.team);
  const one = about.id === undefined ? undefined : members[0];
  const rule = (ruling: Ruling) =>
    attempt(() => send({ type: 'rule', ruling: readRuling(rulesetFor(state), state, ruling) }));
  return (
    <Dialog title={one?.profile.name ?? about.team ?? ''} onClose={onClose}>
      {one && (
        <>
          <SheetCard state={state} combatant={one} withCounters />
          <Skills state={state} events={events} send={send} one={one} isMaster />
          <Button icon={Pencil} onClick={() => onRuling({ do: 'edit', about: one.id })}>
            {speaker.term('rulings', 'edit')}
          </Button>
        </>
      )}
      <Problems problems={problems} speaker={speaker} />
      <PlayedByPicker state={state} members={members} rule={rule} />
    </Dialog>
  );
}
