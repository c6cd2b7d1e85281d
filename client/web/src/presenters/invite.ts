// How others get to this server, or to this table.

import type { Model } from "../model/model";

export interface InviteView {
  code: string | null;
  /** The server's address, for typing. */
  address: string;
  qr: string;
}

const OWN_MACHINE = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** `address` is the page's own, which is of no use to others if it is the host's name for itself. */
export function presentInvite({ server, table }: Model, address: URL): InviteView {
  const onLan = OWN_MACHINE.test(address.hostname) && server.addresses[0]?.address.replace("wss://", "");
  const root = onLan ? `${address.protocol}//${onLan}/` : new URL(".", address).href;
  const code = table?.state.code ?? null;
  return {
    code,
    address: root,
    qr: `qr.svg?url=${encodeURIComponent(code ? `${root}?table=${code}` : root)}`,
  };
}
