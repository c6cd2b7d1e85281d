// Coins, and the chest that they come from.

export function CoinFace({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 40})`}>
      <circle class="gold thin" r="18" />
      <circle class="gold-dark flat" r="12.5" />
      <path class="gold-light flat" d="m-8 5-1.5-11 6 4L0-8.5 3.5-2l6-4L8 5Z" />
    </g>
  );
}

export const Coin = () => (
  <svg class="art coin" viewBox="0 0 40 40" aria-hidden="true">
    <CoinFace x={20} y={20} size={40} />
  </svg>
);

export function Fake() {
  return (
    <svg class="art coin" viewBox="0 0 40 40" aria-hidden="true">
      <circle class="slate thin" cx="20" cy="20" r="18" />
      <path class="white flat" d="M14 25a10 9.5 0 1 1 12 0v5H14Z" />
      <path
        class="ink flat"
        d="M13 18a3 3 0 1 0 0-.1Zm8 0a3 3 0 1 0 0-.1Zm-3.7 8h1.4v4h-1.4Zm4 0h1.4v4h-1.4Z"
      />
    </svg>
  );
}

/** Where each coin lies in a full chest, from the bottom row up, so that the heap sinks as it empties. */
const HEAP = [7, 6, 6, 5, 4].flatMap((length, row) =>
  Array.from({ length }, (_, place) => ({
    x: 60 + (place - (length - 1) / 2) * 12.5 + (row === 2 ? 2 : 0),
    y: 62 - row * 8 + (place % 2) * 2,
  })),
);

export const Chest = ({ coins, numbered }: { coins: number; numbered?: boolean }) => (
  <svg class="art" viewBox="0 0 120 116" aria-hidden="true">
    <ellipse class="shade flat" cx="60" cy="110" rx="58" ry="6" />
    <path class="wood" d="M14 66 7 26Q6 6 28 6h64q22 0 21 20l-7 40Z" />
    <path class="wood-dark thin" d="m21 66-5-37q-1-13 13-13h62q14 0 13 13l-5 37Z" />
    {HEAP.slice(0, coins)
      .reverse()
      .map(({ x, y }) => (
        <g key={`${x} ${y}`}>
          <circle class="gold thin" cx={x} cy={y} r="8.5" />
          <circle class="gold-dark flat" cx={x} cy={y} r="4" />
        </g>
      ))}
    <path class="wood" d="M10 68h100l-4 36q-1 6-7 6H21q-6 0-7-6Z" />
    <path class="line faint" d="M12 84h96M14 97h92" />
    <path class="gold-dark thin" d="M21 70h10l1 40h-9Zm68 0h10l-2 40h-9Z" />
    <rect class="wood-light" x="6" y="65" width="108" height="9" rx="4" />
    <rect class="cream thin" x="39" y="72" width="42" height="32" rx="10" />
    {numbered ? (
      <text class="chest-number" x="60" y="97">
        {coins}
      </text>
    ) : (
      <path class="ink flat" d="M57 88a6 6 0 1 1 6 0l2 9H55Z" />
    )}
  </svg>
);
