import { Pips } from "./die";

/** The sail shows the face of the die that leads here, in the colour of the seat around it. */
export const Ship = ({ number }: { number: number }) => (
  <svg class="art" viewBox="0 0 150 150" aria-hidden="true">
    <path class="rope" d="M99 14 146 100M68 25Q46 76 2 99" />
    <path class="flag flat" d="m60 42 5 13-11-3Z" />
    <path class="gold flat" d="m50 57 3 14-11-5Z" />
    <path class="white flat" d="m38 71 1 14-10-7Z" />
    <path class="blue flat" d="m24 84-1 14-9-7Z" />
    <path class="wood-dark" d="M95 116V7a3 3 0 0 1 6 0v109Z" />
    <path class="flag thin" d="M95 5Q84 1 72 9q10 1 11 5 6 2 12 1Z" />
    <path class="sail" d="M65 24h66q13 36 1 72-33-9-67 0 10-36 0-72Z" />
    <path class="shade flat" d="M122 25h8q13 35 1 69l-8-2q10-33-1-67Z" />
    <path class="wood thin" d="M62 20h72a3 3 0 0 1 0 6H62a3 3 0 0 1 0-6Z" />
    <Pips face={number} x={102} y={58} gap={18} />
    <path class="wood-dark thin" d="M16 112-2 101l2-4 22 11Z" />
    <path class="wood" d="M7 112h104l8-9h26q-2 28-22 42H33Q12 134 7 112Z" />
    <path class="shade flat" d="M19 132h116q-5 8-12 13H33q-9-5-14-13Z" />
    <path class="line faint" d="M14 124h13m28 0h7m28 0h7m25 0h17M27 137h33m32 0h36" />
    <path class="wood-light" d="M6 108h103l8-9h28a4 4 0 0 1 0 8h-24l-8 9H6a4 4 0 0 1 0-8Z" />
    <path class="window thin" d="M38 127a5 5 0 1 0 0-.1Zm66 0a5 5 0 1 0 0-.1Z" />
    <text class="hull-number" x="76" y="136">
      {number}
    </text>
    <path
      class="foam flat"
      d="M12 144q8-1 12-7 6 7 14 6t13-5q6 6 13 6h22q7 0 13-6 5 4 13 5t16-7q4 7 13 8-8 7-65 7t-64-7Z"
    />
  </svg>
);
