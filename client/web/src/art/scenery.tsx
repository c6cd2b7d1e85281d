// The sky, the sea and the shore behind every screen. They reach past their parent to the window's edges.

const CRESTS = `M0 2${"q10 14 30 14t30-14".repeat(44)}`;
const SHORE = `M0 12${"q45-14 90 0t90 0".repeat(15)}`;

function Wave({ kind, edge }: { kind: string; edge: string }) {
  return (
    <div class={`wave ${kind}`}>
      <svg viewBox="0 0 2640 30" aria-hidden="true">
        <path class="wave-body" d={`${edge}V31H0Z`} />
        <path class="wave-edge" d={edge} />
      </svg>
    </div>
  );
}

function Cloud({ kind }: { kind: string }) {
  return (
    <svg class={`cloud ${kind}`} viewBox="0 0 100 40" aria-hidden="true">
      <path d="M13 40a12 12 0 0 1 2-24 15 15 0 0 1 22-5 20 20 0 0 1 36 7 12 12 0 1 1 12 22Z" />
    </svg>
  );
}

/** The sun by day and the moon by night: the theme shows one of them. */
function SunAndMoon() {
  return (
    <svg class="art sun-and-moon" viewBox="0 0 100 100" aria-hidden="true">
      <g class="by-day">
        <circle class="rays" cx="50" cy="50" r="41" />
        <circle class="gold flat" cx="50" cy="50" r="30" />
        <path class="line thin" d="M36 47q4-5 8 0m12 0q4-5 8 0M42 58q8 8 16 0" />
      </g>
      <g class="by-night">
        <path class="gold-light flat" d="M58 14a36 36 0 1 0 28 52A32 32 0 0 1 58 14Z" />
        <path class="line thin" d="M28 50q4 5 9 1m2 16q6 4 11 0" />
      </g>
    </svg>
  );
}

export const Palm = () => (
  <svg class="art palm" viewBox="0 0 120 150" aria-hidden="true">
    <path class="wood-light" d="M38 146q-2-56 18-100l10 3q-15 46-8 97Z" />
    <path class="line faint" d="m39 124 17 2m-14-22 14 3m-10-23 12 4m-7-21 11 4" />
    <path
      class="leaf"
      d="M61 44Q26 36 8 72q20-4 26-12l4 5q16-7 23-21 36-10 53 28-18-3-24-12l-5 5q-16-7-24-21Z"
    />
    <path
      class="leaf-light"
      d="M61 44Q42 6 6 30q14 8 24 6l2 6q16 5 29 2Q74 4 113 24q-11 11-22 10l-1 6q-14 6-29 4Z"
    />
    <path class="wood-dark thin" d="M48 51a7 7 0 1 0 0-.1Zm13 2a7 7 0 1 0 0-.1Z" />
  </svg>
);

export const Crab = () => (
  <svg class="art crab" viewBox="0 0 70 46" aria-hidden="true">
    <path
      class="line thin"
      d="m18 34-9 7m14-3-5 6m34-10 9 7m-14-3 5 6M18 28l-7-9m41 9 7-9M29 21v-8m12 8v-8"
    />
    <path
      class="flag thin"
      d="M11 20A8 8 0 0 1 6 5l5 7 4-8a8 8 0 0 1-4 16Zm48 0a8 8 0 0 0 5-15l-5 7-4-8a8 8 0 0 0 4 16Z"
    />
    <ellipse class="flag thin" cx="35" cy="30" rx="19" ry="11" />
    <path class="white thin" d="M25 12a4 4 0 1 0 0-.1Zm12 0a4 4 0 1 0 0-.1Z" />
    <path class="line thin" d="M29 12h0m12 0h0M30 30q5 5 10 0" />
  </svg>
);

export function Starfish() {
  return (
    <svg class="art" viewBox="0 0 50 40" aria-hidden="true">
      <path
        class="pink thin"
        d="M23 3q4-2 6 10 17-3 17 1t-12 9q8 12 4 14t-14-8Q12 39 9 36t5-14Q2 15 4 12t15 1q1-9 4-10Z"
      />
      <path class="line thin" d="M21 19h0m7 0h0m-6 4q3 2 5 0" />
    </svg>
  );
}

export const Whale = () => (
  <svg class="art" viewBox="0 0 100 80" aria-hidden="true">
    <path class="spout" d="M34 30q0-20-13-18m13 18q0-24 14-21M34 8h0M14 18h0m42-4h0" />
    <path
      class="whale-skin"
      d="M6 72Q4 36 36 35q24 0 32 24 10 0 11-13-11-3-11-15 10 0 15 7 5-7 14-5-1 11-10 14 0 19-11 25Z"
    />
    <circle class="cheek flat" cx="38" cy="60" r="5" />
    <path class="line" d="M10 60q10 7 19 1" />
    <circle class="ink flat" cx="31" cy="52" r="3" />
    <path
      class="foam flat"
      d="M-2 74q6 0 9-6 6 6 14 5t11-4q6 5 13 4t11-4q6 5 12 4t9-5q4 6 12 6-6 5-45 5t-46-5Z"
    />
  </svg>
);

function Island() {
  return (
    <svg class="island" viewBox="0 0 200 80" aria-hidden="true">
      <path class="beam by-night" d="M118 13 10-8v34Zm0 0 90-18v28Z" />
      <path class="tower" d="m111 46 3-30h8l3 30Z" />
      <path class="bands" d="m111 10 7-7 7 7Zm2.5 12h9l.7 7h-10.4Zm-1.4 13h11.8l.7 7h-13.2Z" />
      <path class="lamp" d="M114 10h8v6h-8Z" />
      <path d="M0 80q22-6 38-24 12-12 26 0l16 12q20-28 40-26t36 24q16 10 44 14Z" />
    </svg>
  );
}

export const Scenery = () => (
  <div class="scenery">
    <div class="sky" />
    <Cloud kind="near" />
    <Cloud kind="far" />
    <svg class="gulls" viewBox="0 0 100 50" aria-hidden="true">
      <path d="M4 24q11-10 18 3 8-13 19-4M52 9q7-6 12 2 5-8 12-3M70 38q6-5 10 2 4-7 10-2" />
    </svg>
    <SunAndMoon />
    <Island />
    <Wave kind="back" edge={CRESTS} />
    <Wave kind="middle" edge={CRESTS} />
    <Wave kind="front" edge={CRESTS} />
    <Wave kind="shore" edge={SHORE} />
  </div>
);
