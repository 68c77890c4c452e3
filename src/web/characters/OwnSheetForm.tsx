import './characters.css';
import { type ReactNode, useState } from 'react';
import { type Kit, kitRuleset, Reader, readOwnSheet } from '../../formats/index.js';
import { type Data, problem } from '../../schema/index.js';
import { CombatantForm } from '../sheets/CombatantForm.js';
import { asDraftCombatant } from '../sheets/draft.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Problems } from '../ui/Problems.js';

interface Props {
  readonly kit: Kit;
  readonly sheet: Data;
  /** What the button that sends it says. */
  readonly sends: string;
  readonly isOffline?: boolean;
  /** Beside that button. */
  readonly children: ReactNode;
  onChange(sheet: Data): void;
  onSend(): unknown;
}

/** A sheet as its player writes it, from this kit alone. */
export function OwnSheetForm({ kit, sheet, sends, isOffline, children, onChange, onSend }: Props) {
  const speaker = useSpeaker(kit.ruleset);
  const reader = new Reader(kit.ruleset);
  readOwnSheet(reader, kit, sheet);
  const [isTried, setTried] = useState(false);
  const faults = reader.problems.slice(0, 2).map((fault) =>
    // A file may give an id in place of a name, but this form cannot.
    fault.code === 'name-missing' ? problem('missing', { key: 'name' }) : fault,
  );
  return (
    <div className="own-form stack">
      <CombatantForm
        isPlayers
        refers
        ruleset={kitRuleset(kit)}
        rules={kit.rules}
        entry={asDraftCombatant(sheet)}
        problems={reader.problems}
        onChange={onChange}
      />
      <div className="row own-form-foot">
        {isTried && <Problems speaker={speaker} problems={faults} />}
        {children}
        <Button
          look="primary"
          disabled={isOffline}
          onClick={() => (faults.length > 0 ? setTried(true) : onSend())}
        >
          {sends}
        </Button>
      </div>
    </div>
  );
}
