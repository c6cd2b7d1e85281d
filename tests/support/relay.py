"""A TCP relay on loopback that can cut and freeze the links through it."""

import asyncio
from contextlib import suppress


class Relay:
    def __init__(self, target_port):
        self.target_port = target_port
        self.refusing = False
        """While true, new links are closed at once."""
        self._links = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        await asyncio.sleep(0)

    def cut(self, client=True, server=True):
        """Reset every link, towards either side or both. A side that is not told hears nothing more."""
        for link in self._links:
            link["frozen"] = {"up", "down"}
            for side, wanted in (("client", client), ("server", server)):
                if wanted:
                    link[side].transport.abort()

    def close_old_links(self):
        """Let the server learn at last of the links that were cut without telling it."""
        for link in self._links:
            if link["client"].is_closing():
                link["server"].transport.abort()

    def freeze(self, *directions):
        """Make today's links swallow everything going `up` to the server, `down` to the client, or both."""
        for link in self._links:
            link["frozen"] |= set(directions or ("up", "down"))

    async def _serve(self, client_reader, client):
        try:
            if self.refusing:
                raise ConnectionRefusedError
            server_reader, server = await asyncio.open_connection("127.0.0.1", self.target_port)
        except OSError:
            client.transport.abort()
            return
        link = {"client": client, "server": server, "frozen": set()}
        self._links.append(link)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._pump(link, "up", client_reader, server), self._pump(link, "down", server_reader, client)
            )

    @staticmethod
    async def _pump(link, direction, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                if direction not in link["frozen"]:
                    writer.write(data)
        if direction not in link["frozen"]:
            writer.close()
