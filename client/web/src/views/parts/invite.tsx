import * as words from "../../generated/words";
import type { InviteView } from "../../presenters/invite";

export function Invite({ code, label, address, qr }: InviteView) {
  return (
    <div class="invite">
      <img src={qr} alt={words.QR_CODE()} />
      <div>
        <h2>{words.SCAN_THIS()}</h2>
        <p class="address">{address}</p>
        {code && (
          <p>
            {label} <span class="code">{code}</span>
          </p>
        )}
        <p class="small">{words.SAME_WIFI()}</p>
      </div>
    </div>
  );
}
