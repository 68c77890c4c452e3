import type { Catalogue, Fields } from '../../schema/fields.js';
import type { Problem } from '../../schema/problem.js';
import type { CheckRules } from '../checks/check.js';
import type { Previews } from '../choosing/previews.js';
import type { Prospect } from '../combat/odds.js';
import type { Foresight } from '../plans/foresight.js';
import type { RulingKind } from '../rulings/kind.js';
import type { Equipment } from '../sheets/catalogue.js';
import type { ConditionSheet } from '../sheets/conditions.js';
import type { Entrant } from '../sheets/encounter.js';
import type { GameAppliers } from './appliers.js';
import type { RollContext, RollDecision } from './decisions.js';
import type { Disclosure } from './disclosure.js';
import type { Caught, Destination, Option, OptionScope, Order } from './orders.js';
import type { Referee } from './referee.js';
import type { CombatantReport, Report } from './report.js';
import type { Combatant, Game, OutReason, State } from './state.js';

/** One call of `advance` makes one short step, finds the round over, or names a decision and changes nothing. */
export type StepResult<G extends Game = Game> = 'stepped' | 'round-over' | G['choice'];

/** A decision with two answers. */
interface Question {
  readonly yes: Order;
  readonly no: Order;
  /** Its list in a script, and its standing answer on a sheet. */
  readonly key: string;
}

/** What damage and healing reach: the combatant, or something that it rides. */
export interface Body {
  readonly aim?: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly protection: number;
  /** G8: the stun points left. Only a person has them. */
  readonly stun?: number;
}

/** How a game's files are written. */
interface Vocabulary {
  readonly sheetFields: Fields;
  readonly ruleFields: Fields;
  /** G4: the statistics that have a default, each with those that it is worked out from. */
  readonly statistics?: Readonly<Record<string, readonly string[]>>;
  /** The fields of each order, by its `do`. */
  readonly orderFields: Readonly<Record<string, Fields>>;
  /** Moves that name no place, which the front ends offer where the rules allow them. */
  readonly movesInPlace?: readonly Destination[];
  /** Its own fields of an attack that are filled in beside the options. */
  readonly typedFields?: readonly string[];
  /** By the kind of decision. */
  readonly questions: Readonly<Record<string, Question>>;
  readonly checks: CheckRules;
  readonly rollPurposes: readonly string[];
  /** Those of `rollPurposes` that a ruling can modify. */
  readonly adjustableRolls: readonly string[];
  /** What damage and healing can reach besides the combatant. */
  readonly aims: readonly string[];
  /** Ready combatants, as written sheets. */
  readonly templates: Catalogue;
  /** G1: the gear that a catalogue may add to, in an order in which none carries a later one. */
  readonly equipment?: Equipment;
  /** Those of a group's catalogue. */
  readonly conditions?: readonly (ConditionSheet & { readonly id: string })[];
  /** On a game that holds a group's catalogue: the same game without it. */
  readonly unequipped?: Ruleset;
  /** In a game that counts them. */
  readonly secondsPerRound?: number;
  /** Whether the game has flight. */
  readonly hasAltitude: boolean;
}

export interface Ruleset<G extends Game = Game> extends Vocabulary {
  readonly id: string;

  /** Faults that no single field shows. It may be given a sheet whose faulty fields were left out. */
  checkSheet(written: object): Problem[];
  checkRules?(rules: G['rules']): Problem[];
  /** With no house rule applied: others call `workSheet`. */
  sheetOf(written: object): G['sheet'];
  /** Where it starts, given what the file says; a problem if it cannot be there. */
  startingAltitude?(sheet: G['sheet'], written: number | undefined): number | Problem;

  startFlow(): G['flow'];
  /** `floor` is the height of the ground where it starts. */
  startStatus(entrant: Entrant<G['sheet']>, floor?: number): G['status'];
  /** Each runs after the engine's own for the same event. */
  readonly appliers: GameAppliers<G>;
  /** The second of the round, in a game that counts them. */
  secondOf?(state: State<G>): number;

  startRound?(referee: Referee<G>): void;
  /** A step makes all its rolls before its first event, so that it can stop to wait for real dice. */
  advance(referee: Referee<G>): StepResult<G>;
  /** What the roll that has stopped this step is about. */
  rollContext?(state: State<G>, roll: RollDecision): RollContext;
  /** The attacks that it has declared and not rolled, the next first. Each stays the same object until then. */
  attacksToRoll?(state: State<G>, combatant: Combatant<G>): readonly object[];
  /** Whether something is half resolved, so that the fight cannot end yet. */
  isBusy(state: State<G>): boolean;

  check(state: State<G>, decision: G['choice'], order: G['order']): Problem | null;
  /** Takes a legal order. It rolls nothing: the steps that follow do. */
  obey(referee: Referee<G>, decision: G['choice'], order: G['order']): void;
  options(state: State<G>, decision: G['choice'], scope: OptionScope): Option<G['order']>[];
  /** What the decider's tactic would answer. */
  tactic(state: State<G>, decision: G['choice']): G['order'];
  /** Whether the smart tactic sees nothing better for it than taking cover. */
  isOutmatched?(state: State<G>, combatant: Combatant<G>): boolean;

  /** One attack's chances, with melee as if within reach. */
  prospect(state: State<G>, attacker: Combatant<G>, order: G['order']): Prospect | Problem;
  /** G9: the chances against each one whom this order's blast would catch; none if it has no blast. */
  blastProspects?(state: State<G>, attacker: Combatant<G>, order: G['order']): Caught<Prospect>[];
  /** Why a legal attack will fail unless something changes first, in a game that allows declaring one. */
  warningOf?(state: State<G>, attacker: Combatant<G>, order: G['order']): Problem | null;
  canHurt(state: State<G>, attacker: Combatant<G>, target: Combatant<G>): boolean;
  canFly?(combatant: Combatant<G>): boolean;
  /** With no aim, what an attack would strike; undefined if there is no such thing. */
  bodyOf(combatant: Combatant<G>, aim?: string): Body | undefined;
  /** Whether something other than its own hit points has it out. */
  isDisabled?(combatant: Combatant<G>): boolean;

  /** Whether going out now ends the action that it has under way. */
  isInterrupted?(state: State<G>, combatant: Combatant<G>, reason: OutReason): boolean;

  /** For the screens on which an order is chosen; a game that is never played on a map needs none. */
  readonly previews?: Previews<G>;
  /** For planning. Without it, every later order is chosen as things stand now. */
  readonly foresight?: Foresight<G>;

  readonly rulings: Readonly<Record<string, RulingKind<G>>>;
  /** Brings its own status into line with a changed sheet. */
  afterEdit?(referee: Referee<G>, combatant: Combatant<G>, before: Combatant<G>, changes: object): void;
  /** The statistics that an unwounded copy starts with, where they are not simply those written. */
  writtenCopyOf?(combatant: Combatant<G>): object;
  /** Mends whatever a ruling left dangling: an attack on someone removed, a newcomer with no turn. */
  afterRuling(referee: Referee<G>): void;

  readonly disclosure: Disclosure<G>;

  /** Its own rolls that work or fail, for the lab to count: by the type of event, the field that says which. */
  readonly contests?: Readonly<Record<string, string>>;
  /** The game's own part of a report. */
  reportFight?(state: State<G>): Pick<Report, 'order'>;
  reportCombatant?(combatant: Combatant<G>): Partial<CombatantReport>;
}

/** What a fight's screens ask of a game. The rest, such as its tactics, is not in a table's first load. */
export type ScreenRules<G extends Game = Game> = Pick<
  Ruleset<G>,
  | 'id'
  | 'orderFields'
  | 'movesInPlace'
  | 'typedFields'
  | 'questions'
  | 'aims'
  | 'checks'
  | 'secondsPerRound'
  | 'secondOf'
  | 'check'
  | 'options'
  | 'prospect'
  | 'blastProspects'
  | 'warningOf'
  | 'bodyOf'
  | 'previews'
>;
