import { useEffect, useState } from "preact/hooks";
import * as words from "../../generated/words";
import type { Sentence } from "../../language";

const TICK_MS = 250;

export function Countdown({
  deadline,
  say = words.STAND_IN_COUNTDOWN,
}: {
  deadline: number;
  say?: Sentence<"seconds">;
}) {
  const secondsLeft = () => Math.max(Math.ceil((deadline - performance.now()) / 1000), 0);
  const [, setShown] = useState(0);
  useEffect(() => {
    const ticker = setInterval(() => setShown(secondsLeft()), TICK_MS);
    return () => clearInterval(ticker);
  });
  return (
    <span class="countdown" role="timer" aria-live="off">
      {say({ seconds: secondsLeft() })}
    </span>
  );
}
