// The die, and the pips that the sails share with it.

/** For each face, the cells of a three by three grid that hold a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Pips({ face, x, y, gap }: { face: number; x: number; y: number; gap: number }) {
  return (
    <g class="ink flat">
      {PIPS[face]?.map((cell) => (
        <circle
          key={cell}
          cx={x + gap * ((cell % 3) - 1)}
          cy={y + gap * (Math.floor(cell / 3) - 1)}
          r={gap * (face === 1 ? 0.56 : 0.4)}
        />
      ))}
    </g>
  );
}

/** A die with sides in the colour of the seat around it. Face 0 is a die that has not been rolled yet. */
export const Die = ({ face }: { face: number }) => (
  <svg class="art" viewBox="0 0 100 100" aria-hidden="true">
    <path class="seat" d="M8 26 21 9q4-5 12-5h49q14 0 14 14v49q0 8-5 12L74 92Z" />
    <path class="line thin" d="M78 22 91 9" />
    <rect class="white" x="4" y="18" width="78" height="78" rx="15" />
    <Pips face={face} x={43} y={57} gap={20} />
    {face === 0 && <path class="line bold" d="M31 47c0-16 25-16 25-1 0 10-13 9-13 20m0 13h0" />}
  </svg>
);

export const Face = ({ face }: { face: number }) => (
  <svg class="art face" viewBox="0 0 50 50" aria-hidden="true">
    <rect class="white" x="2" y="2" width="46" height="46" rx="10" />
    <Pips face={face} x={25} y={25} gap={11.5} />
  </svg>
);
