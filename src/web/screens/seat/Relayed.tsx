import { type ReactNode, useEffect, useState } from 'react';
import type { Reach, SeatLink } from '../../../host/index.js';
import { relaySeat } from '../../editions/relays.js';
import { noteRelays } from '../../joining/seat-here.js';

/** Opens the way to a seat through its relays, and then shows what follows that seat. */
export default function Relayed({ link, children }: { link: SeatLink; children(reach: Reach): ReactNode }) {
  const [reach, setReach] = useState<Reach>();
  useEffect(() => {
    setReach('connecting');
    return relaySeat(link, { reach: setReach, moved: ({ relays }) => noteRelays(relays) });
  }, [link]);
  return reach && children(reach);
}
