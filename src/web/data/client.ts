/** Every screen's one way to its data. The build makes `#edition` the folder `editions/served` or `editions/standalone`. */
export { client, expectsPlayers, IS_SERVED } from '#edition/client.js';
