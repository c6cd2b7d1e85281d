// Small pictures that say what a button or a face of the die does, for those who cannot read.

import { Pips } from "./die";
import { CoinFace } from "./treasure";

const PICTURES = {
  coin: <CoinFace x={30} y={30} size={46} />,
  coins: (
    <>
      <CoinFace x={30} y={18} size={33} />
      <CoinFace x={17} y={41} size={33} />
      <CoinFace x={43} y={41} size={33} />
    </>
  ),
  die: (
    <>
      <path class="line" d="M3 26q0-10 7-17M3 40q1 6 6 11" />
      <g transform="rotate(16 35 30)">
        <rect class="white" x="15" y="10" width="40" height="40" rx="9" />
        <Pips face={5} x={35} y={30} gap={10} />
      </g>
    </>
  ),
  parrot: (
    <>
      <path class="blue thin" d="m20 44-9 14q12 0 19-11Z" />
      <path class="flag thin" d="M26 9q-5-2-6-6 7 0 11 3 14-3 16 12 2 32-22 33-10-2-8-14 3-16 9-28Z" />
      <path class="leaf-light thin" d="M26 27q12 2 6 14-5 8-19 8 1-18 13-22Z" />
      <path class="gold thin" d="M44 13q14 1 11 17-4-6-12-5Z" />
      <path class="white flat" d="M30 17a6 6 0 1 0 0-.1Z" />
      <path class="line" d="M37 17h0M31 51v6h4m3-9v9h4" />
    </>
  ),
  hand: (
    <>
      <path
        class="cream"
        d="M17 33V14a4 4 0 0 1 8 0V9a4 4 0 0 1 8 0v2a4 4 0 0 1 8 0v6a4 4 0 0 1 8 0v21q0 18-17 18-10 0-16-9L7 34q-1-8 6-4Z"
      />
      <path class="line thin" d="M25 14v14m8-17v17m8-11v12" />
    </>
  ),
  swords: (
    <>
      <path class="steel thin" d="M17 39Q30 14 54 5q-4 24-32 39Z" />
      <path class="steel thin" d="M43 39Q30 14 6 5q4 24 32 39Z" />
      <path class="line bold" d="M18 44 9 53m33-9 9 9" />
      <path class="gold thin" d="m13 34 14 13-4 4L9 38Zm34 0L33 47l4 4 14-13Z" />
    </>
  ),
  shore: (
    <>
      <path class="gold-light thin" d="M4 55q26-22 52 0Z" />
      <path class="wood-light thin" d="M25 48q-1-16 4-27h5q-4 12-1 27Z" />
      <path
        class="leaf-light thin"
        d="M31 20Q14 18 8 33q14 0 23-13 17-2 23 13-14 0-23-13Q24 3 8 12q9 10 23 8Q38 2 54 11q-8 11-23 9Z"
      />
    </>
  ),
  boat: (
    <>
      <path class="cream thin" d="M30 40V5q19 12 20 30H30m0-22Q17 22 15 35h15" />
      <path class="wood thin" d="M5 40h50q-3 11-11 15H16Q8 51 5 40Z" />
    </>
  ),
  robot: (
    <>
      <path class="line" d="M30 16V8M6 33v9m48-9v9" />
      <circle class="gold thin" cx="30" cy="7" r="4.5" />
      <rect class="steel" x="10" y="17" width="40" height="37" rx="10" />
      <path class="flag thin" d="M10 29q-1-12 10-12h20q11 0 10 12Z" />
      <path class="ink thin" d="M20 37a2 2 0 1 0 0-.1ZM33 34h11q0 8-5.5 8T33 34" />
      <path class="line thin" d="M24 46q6 4 12 0" />
    </>
  ),
  map: (
    <>
      <path class="cream" d="m5 13 16-5 18 5 16-5v39l-16 5-18-5-16 5Z" />
      <path class="trail" d="M13 42q2-18 13-11t12-4" />
      <path class="cross" d="m39 17 9 9m0-9-9 9" />
    </>
  ),
  star: <path class="gold" d="m30 5 8 16 18 3-13 13 3 18-16-9-16 9 3-18L4 24l18-3Z" />,
  crown: <path class="gold" d="M11 50 5 18l15 12 10-20 10 20 15-12-6 32Z" />,
  trophy: (
    <>
      <path class="gold thin" d="M3 11h54q0 20-19 22v-5q12-1 13-12H9q1 11 13 12v5Q3 31 3 11Z" />
      <path class="gold" d="M15 6h30q1 27-11 31v9h-8v-9Q14 33 15 6Z" />
      <path class="wood" d="M19 46h22l3 10H16Z" />
    </>
  ),
  spyglass: (
    <>
      <path class="wood thin" d="m5 45 22-16 7 10-24 13Z" />
      <path class="gold thin" d="m22 29 23-18 11 17-25 15Z" />
      <path class="steel thin" d="m41 11 5-4 13 21-5 3Z" />
    </>
  ),
};

export type PictureName = keyof typeof PICTURES;

export const Picture = ({ name }: { name: PictureName }) => (
  <svg class="art picture" viewBox="0 0 60 60" aria-hidden="true">
    {PICTURES[name]}
  </svg>
);
