// The four pirates. Each has a shape as well as a colour, and is built from that shape. `look` says which.

const SHAPES = [
  "M0-9 9.5 8h-19Z",
  "M-8-8H8V8H-8Z",
  "M0-10 9 0 0 10-9 0Z",
  "M0-10 3-3.5l7 .8-5.2 4.8L6.2 9 0 5.6-6.2 9l1.4-6.9L-10-2.7l7-.8Z",
];

export type Mood = "calm" | "glad" | "sad";

function Eyes({ mood }: { mood: Mood }) {
  return (
    <>
      <path class="cheek flat" d="M30.5 60a4.5 4.5 0 1 0 0-.1Zm30 0a4.5 4.5 0 1 0 0-.1Z" />
      {mood === "glad" ? (
        <path class="line" d="M35.5 54q4.5-8 9 0m11 0q4.5-8 9 0" />
      ) : (
        <g class="flat">
          <path class="ink" d="M37 52a3 3.8 0 1 0 0-.1Zm20 0a3 3.8 0 1 0 0-.1Z" />
          <path class="white" d="M40 50.6a1.1 1.1 0 1 0 0-.1Zm20 0a1.1 1.1 0 1 0 0-.1Z" />
        </g>
      )}
      {mood === "sad" && <path class="line thin" d="m34 48 8-3.5m24 3.5-8-3.5" />}
    </>
  );
}

/** `y` is where the lips meet. */
function Mouth({ mood, y }: { mood: Mood; y: number }) {
  if (mood === "sad") return <path class="line thin" d={`M44 ${y + 5}q6-6 12 0`} />;
  if (mood === "calm") return <path class="white thin" d={`M43 ${y}h14q-1 6.5-7 6.5t-7-6.5Z`} />;
  return (
    <>
      <path class="wood-dark thin" d={`M41 ${y - 1}h18q-1 11-9 11t-9-11Z`} />
      <path class="flag flat" d={`M45 ${y + 7}q5-5 10 0-5 4-10 0Z`} />
    </>
  );
}

function Triangle({ mood }: { mood: Mood }) {
  return (
    <>
      <path class="steel" d="M82 84q-3-20 10-32 4 18-4 33Z" />
      <path class="seat" d="M50 56 83 107q2 5-4 5H21q-6 0-4-5Z" />
      <circle class="skin" cx="83" cy="88" r="6" />
      <circle class="skin" cx="21" cy="90" r="6" />
      <circle class="skin" cx="50" cy="52" r="24" />
      <Eyes mood={mood} />
      <path class="ink thin" d="M28 41l45 10M54 48h13q0 10-6.5 10T54 48" />
      <Mouth mood={mood} y={65} />
      <path class="wood-dark thin" d="M50 61q-8 8-17 1 8 1 11-3 3-2 6 1 3-3 6-1 3 4 11 3-9 7-17-1Z" />
      <path class="seat" d="M9 43Q32 30 44 8q6-9 12 0 12 22 35 35-41-9-82 0Z" />
      <path class="white flat" d="M44 24a6 6 0 1 1 12 0l-2.5 3v4h-7v-4Z" />
      <path class="line thin" d="M47.5 23v.5m5-.5v.5" />
    </>
  );
}

function Square({ mood }: { mood: Mood }) {
  return (
    <>
      <rect class="seat" x="19" y="68" width="62" height="44" rx="8" />
      <circle class="skin" cx="15" cy="90" r="6.5" />
      <circle class="skin" cx="85" cy="90" r="6.5" />
      <rect class="skin" x="24" y="26" width="52" height="48" rx="10" />
      <path class="ginger" d="M23 55q6 7 15 6 12-5 24 0 9 1 15-6v19q0 8-8 8H31q-8 0-8-8Z" />
      <Eyes mood={mood} />
      <Mouth mood={mood} y={66} />
      <path class="seat" d="M76 34q10-13 18-7-3 10-18 7 15 2 15 14-12 0-15-14Z" />
      <path class="seat" d="M22 42V25q0-9 9-9h38q9 0 9 9v17q-28-5-56 0Z" />
      <path class="dots" d="M32 25h0m12 7h0m8-9h0m11 9h0m7-8h0m-39 11h0" />
    </>
  );
}

function Diamond({ mood }: { mood: Mood }) {
  return (
    <>
      <path class="seat" d="M50 58 80 88q3 3 0 6l-22 19H42L20 94q-3-3 0-6Z" />
      <circle class="skin" cx="16" cy="88" r="6" />
      <circle class="skin" cx="84" cy="88" r="6" />
      <path class="ink" d="M26 40a11 11 0 1 0 0 21 7 7 0 1 0 4 8h40a7 7 0 1 0 4-8 11 11 0 1 0 0-21Z" />
      <circle class="skin" cx="50" cy="52" r="24" />
      <Eyes mood={mood} />
      <Mouth mood={mood} y={62} />
      <path class="gold thin" d="M62 20Q68 1 90 4q-4 18-28 16Z" />
      <path class="seat" d="M47 7q3-2 6 0l33 22q3 3-1 5L53 43q-3 1-6 0L15 34q-4-2-1-5Z" />
      <path class="white flat" d="m50 17 7 8-7 8-7-8Z" />
    </>
  );
}

function Star({ mood }: { mood: Mood }) {
  return (
    <>
      <path
        class="seat"
        d="M38 70h24l24 8q4 3 0 6l-16 8 5 17q0 5-5 4l-20-4-20 4q-5 1-5-4l5-17-16-8q-4-3 0-6Z"
      />
      <circle class="skin" cx="12" cy="79" r="6" />
      <circle class="skin" cx="88" cy="79" r="6" />
      <path class="seat" d="M47 5q3-4 6 0l12 19 24 4q5 2 2 6L76 50l3 20H21l3-20L9 34q-3-4 2-6l24-4Z" />
      <circle class="skin" cx="50" cy="53" r="23" />
      <Eyes mood={mood} />
      <Mouth mood={mood} y={63} />
      <path class="white" d="M27 45q3-16 23-16t23 16q-23-8-46 0Z" />
      <path class="stripes" d="m39 33-2 7m13-9v7m11-5 2 7" />
    </>
  );
}

const FIGURES = [Triangle, Square, Diamond, Star];

/** With `portrait`, only the head and the hat are shown. */
export const Pirate = ({
  look,
  portrait,
  mood = "calm",
}: {
  look: number;
  portrait?: boolean;
  mood?: Mood;
}) => {
  const Figure = FIGURES[look] ?? Triangle;
  return (
    <svg
      class={`art seat-${look} ${portrait ? "portrait" : "pirate"}`}
      viewBox={portrait ? "3 -4 94 94" : "0 0 100 124"}
      aria-hidden="true"
    >
      {!portrait && <ellipse class="shade flat" cx="50" cy="121" rx="36" ry="6" />}
      <path class="ink" d="M44 108v12H30q0-6 6-6v-6m20 0v12h14q0-6-6-6v-6" />
      <Figure mood={mood} />
      <path class="white thin" d={SHAPES[look]} transform="translate(50 95) scale(.95)" />
    </svg>
  );
};

export const Shape = ({ look }: { look: number }) => (
  <svg class={`art shape seat-${look}`} viewBox="-12 -12 24 24" aria-hidden="true">
    <path class="seat thin" d={SHAPES[look]} />
  </svg>
);

/** Hangs over whoever is on turn. */
export function Pointer() {
  return (
    <svg class="art pointer" viewBox="0 0 36 30" aria-hidden="true">
      <path class="pointer-edge" d="M4 4l14 6 14-6-14 22Z" />
      <path class="seat" d="M4 4l14 6 14-6-14 22Z" />
    </svg>
  );
}
