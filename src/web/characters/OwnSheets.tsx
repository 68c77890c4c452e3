import { Download } from 'lucide-react';
import { kitRuleset } from '../../formats/index.js';
import { tellCampaign, useSeatCampaign } from '../data/seat-campaign.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { attempt } from '../ui/toasts.js';
import { Counters } from './Counters.js';
import { Notes } from './Notes.js';
import { PortraitPicker } from './PortraitPicker.js';
import { type OwnProps, Proposing } from './Proposing.js';

function OwnCard(props: OwnProps & { readonly isAlone: boolean }) {
  const { kit, own } = props;
  const { character, sheet, icon, portrait, counters, notes } = own;
  const speaker = useSpeaker(kit.ruleset);
  const name = String(sheet.name);
  const download = async () =>
    (await import('./character-files.js')).downloadCharacter(
      kitRuleset(kit),
      kit.rules,
      { sheet, icon, counters, notes },
      portrait,
    );
  return (
    <section
      className="card stack own-card"
      aria-label={speaker.say(['Lo tuyo: {name}', 'Yours: {name}'], { name })}
    >
      <div className="row">
        <h2 className="clip spacer">
          {props.isAlone ? speaker.say(['Tu personaje', 'Your character']) : name}
        </h2>
        <Button
          look="quiet"
          icon={Download}
          label={speaker.say(['Descargar: {name}', 'Download: {name}'], { name })}
          onClick={() => attempt(speaker, download)}
        />
      </div>
      <Proposing {...props} />
      <PortraitPicker
        look={own}
        onChange={(look) => tellCampaign({ type: 'personalize', character, ...look })}
      />
      <Counters
        counters={counters}
        onSet={(counter, value) =>
          attempt(speaker, () =>
            tellCampaign({ type: 'personalize', character, counters: { [counter]: value } }),
          )
        }
      />
      <Notes {...props} />
    </section>
  );
}

/** What a player may change of their characters, in a fight or between fights. */
export default function OwnSheets() {
  const { campaign, token = '' } = useSeatCampaign();
  return campaign?.sheets.map((own) => (
    <OwnCard
      key={own.character}
      kit={campaign.kit}
      own={own}
      isAlone={campaign.sheets.length === 1}
      draftKey={`${token.slice(0, 8)}.${own.character}`}
    />
  ));
}
