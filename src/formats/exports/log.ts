import type { Logged } from '../../engine/core/events.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { type Combatant, present, type State, teamsOf } from '../../engine/core/state.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { describeCarriers, nameOfCarrier, tagsOf } from '../../text/combat/tags.js';
import { describeRetelling } from '../../text/corrections/describe.js';
import type { Language } from '../../text/language.js';
import { describeWhereabouts } from '../../text/maps/whereabouts.js';
import { tell } from '../../text/narrate.js';
import type { Speaker } from '../../text/speaker.js';
import { type Markup, messagesOf } from './markup.js';

/** A closed sheet's health as a word, and that of what it rides, by aim. */
interface Looks {
  readonly health: string;
  readonly carriers?: Readonly<Record<string, string>>;
}

/** One line of the roster. */
interface Standing {
  readonly team: string;
  readonly line: string;
}

/** A stretch of a fight, with only what its readers may know. */
export interface Story {
  readonly name?: string;
  readonly state: State;
  readonly events: readonly Logged[];
  /** Some of what its readers were sent no longer stands: all from this round that came after these events. */
  readonly retold?: { readonly round: number; readonly after: readonly Logged[] };
  /** Those whose numbers the readers may not see, and how they look instead. */
  readonly closed?: Readonly<Record<string, Looks>>;
  readonly standings: readonly Standing[];
  /** Whether it reaches the present, and so ends with how things stand. */
  readonly isCurrent: boolean;
  /** Who must answer what, with what they may, and why their plan has not. */
  readonly awaited?: {
    readonly question: string;
    readonly choices: readonly string[];
    readonly stopped?: string;
  };
}

type Sight = Pick<Story, 'state' | 'closed'>;

/** Square brackets are markup in both formats, so the dice's faces go in round ones. */
const roundBrackets = (math: string) => math.replaceAll('[', '(').replaceAll(']', ')');

function narration(
  speaker: Speaker,
  { bold, italic, item, plain }: Markup,
  events: readonly Logged[],
): string[][] {
  const paragraphs: string[][] = [];
  let heading = '';
  for (const event of events) {
    const line = tell(speaker, event);
    if (line && event.type === 'fight-ended') paragraphs.push([bold(plain(line.text))]);
    if (!line || event.type === 'fight-ended' || (line.tone === 'heading' && event.type.endsWith('-started')))
      continue;
    // Each paragraph says when it is, so that a post or a message can start anywhere.
    const when = speaker.say(
      line.second === undefined
        ? ['Asalto {round}', 'Round {round}']
        : ['Asalto {round} · segundo {second}', 'Round {round} · second {second}'],
      { round: Math.max(1, line.round), second: line.second ?? 0 },
    );
    if (when !== heading) paragraphs.push([bold(when)]);
    heading = when;
    const text = event.type === 'narrated' ? italic(plain(`❝ ${line.text}`)) : plain(line.text);
    paragraphs.at(-1)?.push(item(`${text}${line.math ? ` ${italic(plain(roundBrackets(line.math)))}` : ''}`));
  }
  return paragraphs;
}

/** A pilot is as well as the aircraft that takes the blows, so its own health is told only once it is hurt. */
function describeLooks(speaker: Speaker, ruleset: Ruleset, combatant: Combatant, looks: Looks): string[] {
  const word = (health: string) => speaker.termOrId('values', health).toLowerCase();
  const carriers = Object.entries(looks.carriers ?? {}).map(
    ([aim, health]) => `${nameOfCarrier(speaker, combatant, aim)} ${word(health)}`,
  );
  if (!ruleset.bodyOf(combatant)?.aim) return [word(looks.health), ...carriers];
  return looks.health === 'unhurt'
    ? carriers
    : [...carriers, `${combatant.profile.name} ${word(looks.health)}`];
}

function standing(speaker: Speaker, { state, closed = {} }: Sight, combatant: Combatant): string {
  const { id, profile, hp, sheet, out } = combatant;
  const ruleset = rulesetOf(state.ruleset);
  const looks = Object.hasOwn(closed, id) ? closed[id] : undefined;
  const health = looks
    ? describeLooks(speaker, ruleset, combatant, looks)
    : [
        speaker.say(['{hp}/{max} PV', '{hp}/{max} HP'], { hp, max: sheet.hp }),
        ...describeCarriers(speaker, ruleset, combatant),
      ];
  const place = state.mapped && !out ? [describeWhereabouts(speaker, state, combatant) ?? []].flat() : [];
  return `${profile.name}: ${[...(out ? [] : health), ...tagsOf(speaker, combatant), ...place].join(' · ')}`;
}

export function standingsOf(sight: Sight, language: Language): Standing[] {
  const speaker = speakerFor(language, sight.state);
  return present(sight.state).map((one) => ({ team: one.profile.team, line: standing(speaker, sight, one) }));
}

function retelling(speaker: Speaker, { italic, plain }: Markup, { retold }: Story): string[][] {
  if (!retold) return [];
  const last = retold.after.findLast((event) => (tell(speaker, event)?.tone ?? 'heading') !== 'heading');
  const text = last && tell(speaker, last)?.text;
  const since = text
    ? [speaker.say(['Lo último que se mantiene: {text}', 'The last thing that holds: {text}'], { text })]
    : [];
  return [[describeRetelling(speaker, retold), ...since].map((line) => italic(plain(line)))];
}

function ending({ bold, italic, item, plain }: Markup, { state, standings, awaited }: Story): string[][] {
  const teams = teamsOf(state).flatMap((team) => {
    const lines = standings.filter((each) => each.team === team).map(({ line }) => item(plain(line)));
    return lines.length > 0 ? [[bold(plain(team)), ...lines]] : [];
  });
  if (!awaited) return teams;
  const choices = awaited.choices.length > 0 ? [plain(awaited.choices.join(' / '))] : [];
  const stopped = awaited.stopped ? [italic(plain(awaited.stopped))] : [];
  return [...teams, [bold(plain(awaited.question)), ...stopped, ...choices]];
}

/** The story as messages that each fit a post. */
export function logMessages(story: Story, markup: Markup, language: Language): string[] {
  const speaker = speakerFor(language, story.state);
  const title = [markup.bold(markup.plain(story.name ?? speaker.title(story.state.ruleset)))];
  const paragraphs = [
    title,
    ...retelling(speaker, markup, story),
    ...narration(speaker, markup, story.events),
    ...(story.isCurrent ? ending(markup, story) : []),
  ];
  return messagesOf(paragraphs, markup.limit);
}

/** Several messages as one text, with a line where each is to be cut. */
export const joinMessages = (messages: readonly string[]): string =>
  `${messages.map((message, at) => (at > 0 ? `✂ ──── ${at + 1}/${messages.length} ────\n\n${message}` : message)).join('\n\n')}\n`;
