/** Every screen's one way to its data. The build makes `#edition` the folder `remote`, or `local`. */
export { client, IS_SERVED } from '#edition/client.js';
