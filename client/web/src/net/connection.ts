// One player's socket. It knows when an answer is overdue; `Connections` decides when to dial again.

import { type Command, type ErrorMessage, FINAL_CLOSES, type Message, VERSION } from "../generated/protocol";
import type { Greeting, LinkNews } from "../model/inputs";
import { decode, encode } from "./msgpack";

/** A script cannot see the socket's own pings, so after this much silence it sends one of ours. */
const PING_AFTER_MS = 750;
/** A socket that owes an answer for this long, though HTTP gets through, is replaced. */
const PATIENCE_MS = 1250;
/** With no answer of any kind for this much longer, the link counts as lost. */
const LOST_AFTER_MS = 4000;
const MOST_PATIENCE_MS = 10_000;

/** The errors that say why the server is about to close a connection that it has welcomed. */
const LAST_WORDS = ["removed", "not_allowed"];

export class Connection {
  private socket: WebSocket | null = null;
  private isWelcome = false;
  private refusal: ErrorMessage | null = null;
  private seq = 0;
  private heardAt = 0;
  private askedAt: number | null = null;
  /** Dials in a row that HTTP overtook. Each gets more time, so that a slow link gets through in the end. */
  private slowDials = 0;

  constructor(private readonly tell: (news: LinkNews) => void) {}

  get needsDial(): boolean {
    return !this.socket || this.overdue > 0;
  }

  dial(greeting: Greeting): void {
    if (this.socket) {
      if (!this.isWelcome) this.slowDials += 1;
      this.lose();
    }
    const socket = new WebSocket(new URL(".", location.href).href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(encode({ t: "hello", v: VERSION, ...greeting }));
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = ({ code }) => this.closed(code);
    this.socket = socket;
    this.refusal = null;
    this.askedAt = performance.now();
  }

  /** Sends now or never. What went into a socket that has fallen silent could arrive much later. */
  send(command: Command): boolean {
    const isOpen = this.isWelcome && !this.needsDial;
    if (isOpen) this.socket?.send(encode(command));
    return isOpen;
  }

  /** Call it often: it pings a quiet socket, and gives up on a mute one. */
  check(): void {
    if (this.overdue > LOST_AFTER_MS) this.lose();
    else if (this.askedAt === null && performance.now() - this.heardAt >= PING_AFTER_MS) {
      if (this.send({ t: "ping" })) this.askedAt = performance.now();
    }
  }

  /** A dead socket may never finish closing, so nothing more is heard from it. */
  hangUp(): void {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.askedAt = null;
    this.isWelcome = false;
  }

  lose(): void {
    this.hangUp();
    this.tell({ kind: "offline", cause: this.refusal?.code ?? null });
  }

  private get overdue(): number {
    const patience = Math.min(PATIENCE_MS * (1 + this.slowDials), MOST_PATIENCE_MS);
    return this.askedAt === null ? 0 : performance.now() - this.askedAt - patience;
  }

  private closed(code: number): void {
    const reason = FINAL_CLOSES[code];
    if (reason) {
      this.hangUp();
      this.tell({
        kind: "refused",
        cause: this.refusal?.code ?? reason,
        names: this.refusal?.names ?? undefined,
        taken: this.refusal?.taken ?? undefined,
      });
    } else this.lose();
  }

  private receive(frame: ArrayBuffer): void {
    this.heardAt = performance.now();
    this.askedAt = null;
    const message = decode(frame) as Message;
    if (message.t === "pong") return;
    if (message.t === "welcome") {
      this.isWelcome = true;
      this.slowDials = 0;
    }
    // The desk can turn away someone who is in: the error comes first, and then the close.
    if (message.t === "error" && message.names) this.refusal = message;
    if (message.t === "error" && (!this.isWelcome || LAST_WORDS.includes(message.code)))
      this.refusal = message;
    else if (message.t === "delta" && message.seq !== this.seq + 1) this.lose();
    else {
      if ("seq" in message) this.seq = message.seq;
      this.tell({ kind: "message", message });
    }
  }
}
