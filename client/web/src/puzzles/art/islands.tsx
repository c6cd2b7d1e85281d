// The seven islands. Each shows its idea, with the pieces of the board.

import type { ComponentChildren } from "preact";
import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import { Crab, Palm, Starfish } from "../../art/scenery";
import { Ship } from "../../art/ship";
import { Chest, CoinFace } from "../../art/treasure";
import type { IslandName } from "../../generated/rows";

/** Another drawing, in a square of this size whose foot is at `x` and `y`. */
function Put({ x, y, size, children }: { x: number; y: number; size: number; children: ComponentChildren }) {
  return (
    <svg class="put" x={x - size / 2} y={y - size} width={size} height={size} aria-hidden="true">
      {children}
    </svg>
  );
}

const Stack = ({ x, y, coins }: { x: number; y: number; coins: number }) => (
  <>
    {Array.from({ length: coins }, (_, n) => (
      <rect
        key={n}
        class="gold"
        x={x - 9 + (n % 3) - 1}
        y={y - 5.5 * (n + 1)}
        width="18"
        height="5.5"
        rx="2.7"
      />
    ))}
  </>
);

const Foam = () => (
  <path
    class="foam flat"
    d="M2 99q3-9 20-10h116q17 1 20 10-2 7-16 7-8 7-26 5-14 6-36 3-22 4-38-3-16 2-24-5Q3 106 2 99Z"
  />
);
const Sand = () => (
  <path class="gold-light" d="M11 97q12-23 69-23t69 23q-5 6-20 6-18 6-49 4-30 3-49-4-16 0-20-6Z" />
);

const DRAWINGS: Record<IslandName, ComponentChildren> = {
  ashore: (
    <>
      <Sand />
      <Put x={36} y={92} size={84}>
        <Palm />
      </Put>
      <path class="wood-light" d="M101 88V58h36v33q-18 3-36-3Z" />
      <path class="wood-dark" d="M113 90V75a6.5 6.5 0 0 1 13 0v16Z" />
      <path class="flag" d="m92 61 27-28 27 28q-27 6-54 0Z" />
      <Put x={72} y={99} size={58}>
        <Pirate look={0} mood="glad" />
      </Put>
      <Stack x={101} y={102} coins={3} />
      <Put x={42} y={105} size={16}>
        <Starfish />
      </Put>
    </>
  ),
  empty_ships: (
    <>
      <Sand />
      <path class="slate" d="m58 80 9-30 11-9 13 10 12 29q-22 5-45 0Z" />
      <Put x={34} y={106} size={64}>
        <Ship number={1} />
      </Put>
      <Put x={124} y={106} size={64}>
        <Ship number={2} />
      </Put>
      <Put x={80} y={52} size={46}>
        <Pirate look={0} mood="sad" />
      </Put>
      <path class="trail" d="M61 30Q34 14 22 56m77-26q12-8 16 2" />
      <CoinFace x={20} y={66} size={17} />
      <CoinFace x={124} y={28} size={17} />
    </>
  ),
  rich_rival: (
    <>
      <Sand />
      <path class="gold-dark" d="M62 97q14-42 42-42t40 40q-40 12-82 2Z" />
      {[
        [90, 68],
        [118, 68],
        [104, 72],
        [80, 80],
        [128, 80],
        [96, 83],
        [112, 83],
        [72, 93],
        [88, 95],
        [104, 96],
        [120, 95],
        [135, 92],
      ].map(([x = 0, y = 0]) => (
        <CoinFace key={`${x} ${y}`} x={x} y={y} size={18} />
      ))}
      <Put x={104} y={64} size={58}>
        <Pirate look={1} mood="glad" />
      </Put>
      <Put x={36} y={99} size={52}>
        <Pirate look={0} />
      </Put>
      <Put x={56} y={46} size={32}>
        <Picture name="swords" />
      </Put>
    </>
  ),
  behind: (
    <>
      <Sand />
      <path class="leaf-light" d="M26 92q4-12 26-12l8-16h22l8-20h42q8 26 8 49-56 13-114-1Z" />
      <path class="leaf flat" d="M122 46h9q7 24 7 46l-14 3q3-26-2-49Z" />
      <path class="trail" d="M58 90q18 2 24-12t24-20" />
      <Put x={104} y={49} size={48}>
        <Pirate look={1} mood="glad" />
      </Put>
      <Stack x={130} y={48} coins={6} />
      <Put x={34} y={96} size={48}>
        <Pirate look={0} />
      </Put>
      <Stack x={60} y={101} coins={1} />
    </>
  ),
  third_pirate: (
    <>
      <Sand />
      <path class="leaf-light" d="M30 90q16-30 50-30t50 30q-50 12-100 0Z" />
      <Put x={80} y={70} size={64}>
        <Pirate look={2} mood="glad" />
      </Put>
      <Put x={38} y={100} size={54}>
        <Pirate look={0} />
      </Put>
      <Put x={122} y={100} size={54}>
        <Pirate look={1} />
      </Put>
      <Put x={80} y={108} size={26}>
        <Crab />
      </Put>
    </>
  ),
  no_harbour: (
    <>
      <path class="slate" d="m62 101 9-24 10-4 6-21h42l7 19 9 7 6 22q-44 12-89 1Z" />
      <path class="line faint" d="m98 56-5 20 8 12m26-16-7 14 5 14" />
      <path class="white" d="m98 54 4-34h13l4 34Z" />
      <path class="flag" d="m100.7 31h15.6l1.2 11h-18ZM99 11l9.5-9 9.5 9Z" />
      <path class="gold" d="M102 11h13v9h-13Z" />
      <circle class="white" cx="108" cy="82" r="16" />
      <path class="line" d="M108 73v18m-5-14h10m-14 7q9 14 18 0" />
      <path class="cross" d="M92 82a16 16 0 1 0 0-.1Zm5 11 22-22" />
      <g class="seat-0" transform="rotate(-9 36 104)">
        <Put x={36} y={106} size={68}>
          <Ship number={3} />
        </Put>
        <Put x={20} y={88} size={38}>
          <Pirate look={0} mood="sad" />
        </Put>
      </g>
    </>
  ),
  last_coins: (
    <>
      <Sand />
      <path class="white" d="M52 24a8 8 0 0 1-3-15 9 9 0 0 1 17-2 8 8 0 0 1 0 16Z" />
      <path class="wood" d="M18 90q22-26 28-60h22q8 36 34 60-42 10-84 0Z" />
      <path class="flag" d="M46 30h22l5 17q-5 6-8-3-3 16-8 13t-4-12q-5 9-11 2Z" />
      <Put x={136} y={92} size={56}>
        <Palm />
      </Put>
      <Put x={98} y={105} size={62}>
        <Chest coins={3} numbered />
      </Put>
      <CoinFace x={52} y={97} size={15} />
    </>
  ),
};

export const Island = ({ name }: { name: IslandName }) => (
  <svg class="art isle seat-none" viewBox="0 0 160 116" aria-hidden="true">
    <Foam />
    {DRAWINGS[name]}
  </svg>
);
