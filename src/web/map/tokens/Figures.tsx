import type { Figure } from '../../../engine/index.js';
import { teamClass } from '../../ui/teams.js';
import type { Projection } from '../MapCanvas.js';
import { Glide, type WayOf } from './Glide.js';

/** One side of each, seen from above: 1 long, and heading right. A large creature on foot has only a `nose`. */
const HALVES: Record<Figure | 'nose', string> = {
  beast:
    'M.5 0C.5.035.47.05.42.06L.37.075.33.125.31.07C.26.07.22.09.19.14.1.18-.05.14-.15.16-.28.19-.38.13-.39.03-.43.06-.48.04-.53 0',
  'winged-beast':
    'M.5 0 .43.045.35.055.3.04.18.065C.24.2.28.3.2.42L-.02.66Q0 .54-.08.5-.02.42-.12.35-.05.27-.14.2-.08.14-.14.08L-.28.05-.42.02-.46.07-.52 0',
  wings: 'M.38 0 .24.1C.25.2.27.28.17.38L-.08.58-.06.46-.15.46-.09.36-.19.34-.12.25-.2.2-.16.1-.38.1-.34 0',
  plane:
    'M.5 0 .49.12H.475L.46.045.3.07H.24L.2.5Q.12.58.04.5L0 .07-.33.03-.37.19Q-.43.22-.47.18L-.46.02-.5 0',
  helicopter:
    'M.42 0C.42.08.3.12.16.12L.36.37.33.39.1.12H.02V.2H-.06V.12L-.3.39-.33.37-.12.09-.18.035-.41.02-.44.12H-.49V.02L-.5 0',
  airship: 'M.5 0C.5.12.3.18.05.18-.15.18-.3.12-.38.08L-.44.19H-.5L-.47.03-.5 0',
  nose: 'M.42 0 .27.13V0',
};
/** In its token's radii: however far the view, it shows from under the token. */
const SHORTEST = 4;

/** Mounts, wings and aircraft at their size, facing the way they go. They lie under every token, and take no tap. */
export default function Figures({ on, wayOf }: { on: Projection; wayOf?: WayOf }) {
  return [...on.drawn.values()]
    .sort((a, b) => (a.token.altitude ?? 0) - (b.token.altitude ?? 0))
    .map(({ token, x, y, radius, away }) => {
      const { id, team, figure, size, facing, out } = token;
      if (out || away !== undefined || facing === undefined || !(figure || size)) return null;
      const length = Math.max(SHORTEST * radius, figure && size ? size * on.scale : 0);
      const d = HALVES[figure ?? 'nose'];
      return (
        <g
          key={id}
          className={`figure ${figure ?? 'nose'} ${teamClass(team)}`}
          transform={`translate(${x} ${y})`}
        >
          <Glide token={token} scale={on.scale} wayOf={wayOf}>
            <g transform={`rotate(${(-facing * 180) / Math.PI}) scale(${length})`}>
              <path d={d} />
              <path d={d} transform="scale(1 -1)" />
            </g>
          </Glide>
        </g>
      );
    });
}
