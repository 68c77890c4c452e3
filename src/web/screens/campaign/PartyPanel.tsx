import { BookOpen, FileSpreadsheet, Moon, Swords, UserPlus } from 'lucide-react';
import { lazy, useMemo, useState } from 'react';
import type { Phrase } from '../../../text/index.js';
import { reservedIds } from '../../data/campaigns.js';
import { client } from '../../data/client.js';
import { OnFoot } from '../../party/OnFoot.js';
import { memberState } from '../../party/party.js';
import { restParty } from '../../party/rest.js';
import { Vitals } from '../../party/Vitals.js';
import { CombatantForm } from '../../sheets/CombatantForm.js';
import { adopted, type CampaignDraft, newMember, withMember } from '../../sheets/campaign-draft.js';
import { type DraftCombatant, nameOf, spelledOut } from '../../sheets/draft.js';
import { OUTFIT_TITLE, OutfitDialog } from '../../sheets/OutfitDialog.js';
import CombatantPicker from '../../sheets/picker/CombatantPicker.js';
import { oneByOne } from '../../sheets/roster.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { DialogFoot } from '../../ui/documents/DialogFoot.js';
import { ItemButton } from '../../ui/documents/ItemButton.js';
import { problemsUnder } from '../../ui/fields/form.js';
import { Avatar } from '../../ui/icons/Avatar.js';
import { attempt } from '../../ui/toasts.js';
import { MemberPlayer, OpenCharacter } from './MemberPlayer.js';
import { NameBox } from './NameBox.js';
import type { CampaignEditing } from './useCampaign.js';
import { useRemoval } from './useRemoval.js';

const RosterImport = lazy(() => import('../../files/RosterImport.js'));
const PartyInvitation = lazy(() => import('./PartyInvitation.js'));

interface Props {
  readonly campaign: CampaignEditing;
  /** The id of the member whose sheet is open. */
  readonly open?: string;
  onOpen(member: string | undefined): void;
}

const INVITE: Phrase = ['Invitar a los jugadores', 'Invite the players'];
const FROM_LIBRARY: Phrase = ['De la biblioteca', 'From the library'];
const FROM_SPREADSHEET: Phrase = ['De una hoja de cálculo', 'From a spreadsheet'];

/** The members as they now stand. */
export function PartyPanel({ campaign, open, onOpen }: Props) {
  const { id, speaker, draft, ruleset, rules, problems, document, edit } = campaign;
  const { party = [] } = draft;
  const [source, setSource] = useState<Phrase>();
  const [isOutfitting, setOutfitting] = useState(false);
  const [inviting, setInviting] = useState<{ readonly seat?: string }>();
  const { remove, question } = useRemoval(campaign);
  const states = useMemo(() => draft.party?.map((member) => memberState(draft, member.id)), [draft]);
  const editedAt = party.findIndex((member) => open !== undefined && member.id === open);
  const edited = party[editedAt];

  const enlist = (sheets: readonly DraftCombatant[], opens = true) =>
    attempt(speaker, async () => {
      await document.settle();
      const taken = await reservedIds(id);
      edit((now) =>
        sheets.reduce((grown, sheet) => withMember(grown, newMember(speaker, grown, sheet, taken)), now),
      );
      setSource(undefined);
      if (opens) onOpen(document.draft.get().party?.at(-1)?.id);
    });
  const rest = () => attempt(speaker, () => document.settle().then(() => restParty(speaker, id)));
  const invite = async (member?: DraftCombatant) => {
    await document.settle();
    const link = member && (await client.addLink({ id, member: member.id ?? '' }));
    setInviting({ seat: link?.id });
  };

  return (
    <section className="stack party" aria-label={speaker.term('keys', 'party')}>
      <div className="row">
        <h2 className="spacer">{speaker.term('keys', 'party')}</h2>
        <Button icon={UserPlus} label={speaker.say(INVITE)} onClick={() => attempt(speaker, invite)}>
          {speaker.say(['Invitar', 'Invite'])}
        </Button>
        {party.length > 0 && (
          <Button icon={Moon} onClick={rest}>
            {speaker.say(['Descansar', 'Rest'])}
          </Button>
        )}
      </div>
      {party.length === 0 && (
        <p className="muted">
          {speaker.say([
            'Los personajes de tus jugadores. Se escriben una vez, y llevan sus heridas y su munición de un combate a otro.',
            "Your players' characters. They are written once, and carry their wounds and ammunition from fight to fight.",
          ])}
        </p>
      )}
      <ul>
        {party.map((member, index) => {
          const { id: item = '' } = member;
          const name = nameOf(member);
          const without = (now: CampaignDraft) => ({
            ...now,
            party: now.party?.filter((other) => other.id !== item),
          });
          const state = states?.[index];
          const [combatant] = state?.combatants ?? [];
          return (
            <li key={item} className="card party-member">
              <h3>
                <Avatar of={spelledOut(ruleset, member)} /> {name}
              </h3>
              <ItemButton does="edit" name={name} run={() => onOpen(item)} />
              <ItemButton does="link" name={name} run={() => invite(member)} />
              <ItemButton
                does="delete"
                name={name}
                run={() => remove({ kind: 'party', item, name, without })}
              />
              {state && combatant ? (
                <Vitals state={state} member={combatant} />
              ) : (
                <small>{speaker.say(['Ficha sin terminar', 'Unfinished sheet'])}</small>
              )}
            </li>
          );
        })}
      </ul>
      <OnFoot ruleset={ruleset} rules={rules} members={party} />
      <NameBox
        label={speaker.say(['Nombre de un personaje nuevo', 'Name of a new character'])}
        onAdd={(name) => enlist([{ name }])}
      />
      <div className="row">
        <Button look="quiet" icon={BookOpen} onClick={() => setSource(FROM_LIBRARY)}>
          {speaker.say(FROM_LIBRARY)}
        </Button>
        <Button look="quiet" icon={FileSpreadsheet} onClick={() => setSource(FROM_SPREADSHEET)}>
          {speaker.say(FROM_SPREADSHEET)}
        </Button>
        <OpenCharacter campaign={campaign} />
        {party.length > 1 && (
          <Button look="quiet" icon={Swords} onClick={() => setOutfitting(true)}>
            {speaker.say(OUTFIT_TITLE)}
          </Button>
        )}
      </div>
      {isOutfitting && (
        <OutfitDialog
          ruleset={ruleset}
          entries={party}
          onApply={(next, notice) =>
            edit((now) => ({ ...now, party: next.map((each) => adopted(ruleset, each)) }), notice)
          }
          onClose={() => setOutfitting(false)}
        />
      )}
      {source && (
        <Dialog wide title={speaker.say(source)} onClose={() => setSource(undefined)}>
          {source === FROM_LIBRARY ? (
            <CombatantPicker ruleset={ruleset} rules={rules} refers onPick={(sheet) => enlist([sheet])} />
          ) : (
            <RosterImport
              ruleset={ruleset}
              rules={rules}
              team={party[0]?.team ?? speaker.say(['Héroes', 'Heroes'])}
              onImport={(rows) =>
                enlist(
                  rows.flatMap((row) => oneByOne(adopted(ruleset, row))),
                  false,
                )
              }
            />
          )}
        </Dialog>
      )}
      {edited && (
        <Dialog wide title={nameOf(edited)} onClose={() => onOpen(undefined)}>
          <CombatantForm
            refers
            ruleset={ruleset}
            rules={rules}
            entry={edited}
            problems={problemsUnder(problems, ['party', editedAt])}
            onChange={(next) => campaign.change({ party: party.with(editedAt, next) })}
          />
          <MemberPlayer campaign={campaign} member={edited} />
          <DialogFoot saving={campaign.saving} onDone={() => onOpen(undefined)} />
        </Dialog>
      )}
      {inviting && (
        <Dialog wide title={speaker.say(INVITE)} onClose={() => setInviting(undefined)}>
          <PartyInvitation campaign={id} party={party} first={inviting.seat} />
        </Dialog>
      )}
      {question}
    </section>
  );
}
