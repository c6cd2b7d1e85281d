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

export function Palm() {
  return (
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
}

export function Crab() {
  return (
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
}

export function Scenery() {
  return (
    <div class="scenery">
      <div class="sky" />
      <SunAndMoon />
      <Cloud kind="near" />
      <Cloud kind="far" />
      <svg class="island" viewBox="0 0 200 40" aria-hidden="true">
        <path d="M0 40q22-6 38-24 12-12 26 0l16 12q20-28 40-26t36 24q16 10 44 14Z" />
      </svg>
      <Wave kind="back" edge={CRESTS} />
      <Wave kind="middle" edge={CRESTS} />
      <Wave kind="front" edge={CRESTS} />
      <Wave kind="shore" edge={SHORE} />
    </div>
  );
}
