// Line icons for the small buttons, in the colour of the text around them.

const ICONS = {
  menu: "M5 7h14M5 12h14M5 17h14",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 13 5 5 9-11",
  plus: "M12 5v14M5 12h14",
  help: "M8.5 9c0-5 7.5-5 7.5-.5 0 3-4 3-4 6M12 19h0",
  chat: "M6 5h12q2 0 2 2v7q0 2-2 2h-6l-4 4v-4H6q-2 0-2-2V7q0-2 2-2Z",
  sound: "M4 10v4h3l5 4V6l-5 4Zm12-1q2 3 0 6m3-9q4 6 0 12",
  muted: "M4 10v4h3l5 4V6l-5 4Zm12 0 5 5m0-5-5 5",
  pause: "M9 6v12m6-12v12",
  play: "M8 5v14l11-7Z",
  back: "m14 6-6 6 6 6",
  next: "m10 6 6 6-6 6",
  skip: "m6 6 6 6-6 6m7-12 6 6-6 6",
  again: "M19 13a7 7 0 1 1-3-6.5L19 9m0-5v5h-5",
  eye: "M2 12q10-13 20 0-10 13-20 0Zm9 0a1 1 0 1 0 0-.1",
  lock: "M6 11h12v9H6Zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
  code: "M4 4h6v6H4Zm10 0h6v6h-6ZM4 14h6v6H4Zm10 0h2m4 0v3m-6 3h0m3-3v3h3",
  pencil: "m5 19 1-5L16 4l4 4-10 10Z",
  options: "M4 8h16M4 16h16M9 5v6m6 2v6",
  door: "M10 4H5v16h5m5-12 4 4-4 4m4-4h-9",
  chart: "M5 20v-7m7 7V5m7 15V9",
  clock: "M3 12a9 9 0 1 0 0-.1ZM12 7v5l3 3",
  globe: "M3 12a9 9 0 1 0 0-.1Zm0 0h18m-9-9q-8 9 0 18 8-9 0-18",
  sun: "M8 12a4 4 0 1 0 0-.1ZM12 3v1m0 16v1m-9-9h1m16 0h1M6 6h0m12 0h0M6 18h0m12 0h0",
  waves: "M3 9q3-5 6 0t6 0 6 0M3 16q3-5 6 0t6 0 6 0",
  flag: "M6 21V4h12l-3 4 3 4H6",
  shield: "M12 3 5 6q-1 11 7 15 8-4 7-15Z",
  moon: "M11 4a8 8 0 1 0 9 10q-11 2-9-10Z",
  screen: "M3 5h18v11H3Zm9 11v4m-4 0h8",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  warning: "M12 4 3 20h18Zm0 6v4m0 3h0",
};

export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
