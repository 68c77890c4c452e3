import { FilePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { mapValues } from '../../collections/records.js';
import { type Hero, type Kit, kitRuleset, ownSheetOf } from '../../formats/index.js';
import { useRefusal } from '../data/useRefusal.js';
import { Picks } from '../sheets/picker/parts.js';
import { type ListedSheet, readySheets } from '../sheets/picker/sheets.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { FilePicker } from '../ui/FilePicker.js';
import { Problems } from '../ui/Problems.js';
import { toast } from '../ui/toasts.js';
import { OwnSheetForm } from './OwnSheetForm.js';
import { PortraitPicker } from './PortraitPicker.js';

interface Props {
  readonly kit: Kit;
  /** Undefined until the player has chosen what to start from. */
  readonly hero: Hero | undefined;
  readonly isOffline: boolean;
  /** Goes above the sheet. */
  readonly children: ReactNode;
  onChange(hero: Hero | undefined): void;
  onAsk(): void;
}

function Start({ kit, onChange }: Pick<Props, 'kit' | 'onChange'>) {
  const speaker = useSpeaker(kit.ruleset);
  const { problems, attempt } = useRefusal();
  const ruleset = kitRuleset(kit);
  const ready = readySheets(speaker.language, ruleset, { rules: kit.rules });
  const start = ({ combatant: { name: _name, ...sheet } }: ListedSheet) =>
    onChange({ sheet: ownSheetOf(ruleset, sheet), icon: sheet.icon?.toString() });
  const open = (file: File) =>
    attempt(async () =>
      onChange(await (await import('./character-files.js')).openCharacter(speaker, file, kit)),
    );
  return (
    <div className="own-form stack">
      <h2>{speaker.say(['¿De qué partes?', 'What do you start from?'])}</h2>
      <div className="row">
        <Button icon={FilePlus} onClick={() => onChange({ sheet: {} })}>
          {speaker.say(['En blanco', 'Blank'])}
        </Button>
        <FilePicker onPick={open}>{speaker.say(['De un archivo', 'From a file'])}</FilePicker>
      </div>
      <Problems speaker={speaker} problems={problems} />
      <Picks sheets={ready} onPick={start} />
    </div>
  );
}

/** A new character, made on the phone of someone who has the table's link. */
export default function HeroMaker({ kit, hero, isOffline, children, onChange, onAsk }: Props) {
  const speaker = useSpeaker(kit.ruleset);
  if (!hero) return <Start kit={kit} onChange={onChange} />;
  const restart = () => {
    onChange(undefined);
    const action = { label: speaker.say(['Deshacer', 'Undo']), run: () => onChange(hero) };
    toast({ text: speaker.say(['Has descartado la ficha.', 'You discarded the sheet.']), action });
  };
  const changeLook = (change: object) =>
    onChange({
      ...hero,
      ...mapValues({ ...change }, (value) => value ?? undefined),
    });
  return (
    <div className="own-form stack">
      <h2>{speaker.say(['Tu personaje', 'Your character'])}</h2>
      <PortraitPicker look={hero} onChange={changeLook} />
      {children}
      <OwnSheetForm
        {...{ kit, isOffline }}
        sheet={hero.sheet}
        sends={speaker.say(['Pedir entrar', 'Ask to join'])}
        onChange={(sheet) => onChange({ ...hero, sheet })}
        onSend={onAsk}
      >
        <Button look="quiet" onClick={restart}>
          {speaker.say(['Empezar de nuevo', 'Start again'])}
        </Button>
      </OwnSheetForm>
    </div>
  );
}
