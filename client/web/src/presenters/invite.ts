// How others get to this server, or to this table.

import * as words from "../generated/words";
import type { Model } from "../model/model";

export interface InviteView {
  code: string | null;
  /** What the code is of. */
  label: string;
  /** The server's address, for typing. */
  address: string;
  qr: string;
  /** The address of the big screen for the same place. */
  screen: string;
}

export const isOwnMachine = ({ hostname }: URL) =>
  /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** `address` is the page's own, which is of no use to others if it is the host's name for itself. */
function rootOf({ server }: Model, address: URL): string {
  const onLan = isOwnMachine(address) && server.addresses[0]?.address.replace("wss://", "");
  return onLan ? `${address.protocol}//${onLan}/` : new URL(".", address).href;
}

const qrOf = (link: string) => `qr.svg?url=${encodeURIComponent(link)}`;

export function linkToGame(model: Model, address: URL, commit: string) {
  const link = `${rootOf(model, address)}?game=${commit}`;
  return { address: link, qr: qrOf(link) };
}

export function presentInvite(
  model: Model,
  address: URL,
  tournament = model.table?.state.tournament,
): InviteView {
  const root = rootOf(model, address);
  const code = tournament ?? model.table?.state.code ?? null;
  return {
    code,
    label: tournament ? words.TOURNAMENT() : words.TABLE(),
    address: root,
    screen: code ? `?screen&table=${code}` : "?screen",
    qr: qrOf(code ? `${root}?table=${code}` : root),
  };
}
