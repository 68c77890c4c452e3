import { PlayerView, sharedAudience } from '../host/views/player-view.js';

/** A fight as all its players may read it together. */
export const playersVersion = (fight, players = fight.players) =>
  new PlayerView().look(fight, sharedAudience(players));
