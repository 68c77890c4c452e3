import { openSaveData } from '../formats/saves/save.js';
import { Table } from '../host/fights/table.js';
import { fightFrom } from '../host/fights/tables.js';
import { Master, Player } from '../host/session/participants.js';

const asSent = (value) => JSON.parse(JSON.stringify(value));

/** The game master or a seat, through the same door as a device. */
function sitting(participant) {
  const view = async () => asSent((await participant.look()).view);
  const send = (command) => participant.command(asSent(command));
  return {
    view,
    send,
    look: async () => asSent(await participant.look()),
    /** The code that a command is refused with, if it is. */
    refusal: (command) => send(command).catch(({ problems }) => problems[0].code),
    plan: (combatant, orders, more = {}) => send({ type: 'plan', combatant, orders, ...more }),
    answer: async (order) => send({ type: 'answer', decision: (await view()).decision.id, order }),
    rule: (ruling) => send({ type: 'rule', ruling }),
  };
}

/** A table over a store in memory. People play whoever has no `control`, and the app rolls for whoever has no `rolls`. */
export async function planningTable(file) {
  const combatants = file.combatants.map((one) => ({
    control: 'person',
    ...one,
    dice: one.rolls ?? 'app',
    rolls: undefined,
  }));
  const store = {
    saved: undefined,
    async writeFight({ save }) {
      store.saved = asSent(save);
    },
  };
  const table = new Table(fightFrom(asSent({ seed: 1, ...file, combatants })), { id: 'fight', store });
  await table.begin();
  const seat = (...ids) => {
    const kept = { kind: ids.length > 0 ? 'player' : 'screen', id: ids.join(), combatants: ids };
    return sitting(new Player(table, kept, { find: () => kept }, (text) => Number(text.split(' ')[1])));
  };
  return {
    table,
    store,
    seat,
    master: sitting(new Master(table)),
    reopened: () => openSaveData(store.saved),
    /** Who must answer what, and why its plan has stopped: `a order plan-hurt`. */
    awaited() {
      const { decision, plans } = table.fight;
      return decision && [decision.by, decision.kind, plans.awaited?.stopped?.code].filter(Boolean).join(' ');
    },
    /** The `do` of each order that this one has given. */
    given: (id) =>
      table.fight.events.flatMap((event) => (event.type === 'declared' && event.by === id ? event.do : [])),
  };
}
