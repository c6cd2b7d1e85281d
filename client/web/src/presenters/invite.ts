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
export function presentInvite(
  { server, table }: Model,
  address: URL,
  tournament = table?.state.tournament,
): InviteView {
  const onLan = isOwnMachine(address) && server.addresses[0]?.address.replace("wss://", "");
  const root = onLan ? `${address.protocol}//${onLan}/` : new URL(".", address).href;
  const code = tournament ?? table?.state.code ?? null;
  return {
    code,
    label: tournament ? words.TOURNAMENT() : words.TABLE(),
    address: root,
    screen: code ? `?screen&table=${code}` : "?screen",
    qr: `qr.svg?url=${encodeURIComponent(code ? `${root}?table=${code}` : root)}`,
  };
}
