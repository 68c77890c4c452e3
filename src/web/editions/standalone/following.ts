import type { FightNews, Following } from '../../../host/client.js';
import { problemsOf } from '../../../host/faults.js';
import type { Participant } from '../../../host/session/participants.js';
import { InputError, problem } from '../../../schema/problem.js';

/** Keeps a listener in step with a table in this page. After news of a refusal there is no more. */
export function followHere(
  joining: Promise<Participant>,
  listener: (news: FightNews) => void,
  onDismissed = () => listener({ type: 'refused', problems: [problem('not-found')] }),
): Following {
  let isStopped = false;
  let unwatch = () => {};
  const stop = () => {
    isStopped = true;
    unwatch();
  };
  const fail = (error: unknown) => {
    if (!isStopped) listener({ type: 'refused', problems: problemsOf(error, reportError) });
    stop();
  };
  const joined = joining.then(async (participant) => {
    const watcher = participant.watcher({
      send: (message) => isStopped || listener(JSON.parse(message)),
      dismiss() {
        stop();
        onDismissed();
      },
      fail,
    });
    await participant.table.watch(watcher);
    unwatch = () => participant.table.unwatch(watcher);
    if (isStopped) unwatch();
    return participant;
  });
  joined.catch(fail);
  return { send: (command) => answerOf(async (copy) => (await joined).command(copy), command), stop };
}

const copyOf = <T>(value: T): T => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

/** As if across a wire: a screen and the table share no object, and whatever fails is an `InputError`. */
export async function answerOf<In, Out>(call: (input: In) => Promise<Out>, input: In): Promise<Out> {
  try {
    return copyOf(await call(copyOf(input)));
  } catch (error) {
    throw new InputError(problemsOf(error, reportError));
  }
}
