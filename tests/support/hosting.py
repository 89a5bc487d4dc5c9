"""A static host on this machine, which a test can stop, break, or point at other folders."""

import re
from contextlib import suppress
from http.server import ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from urllib.parse import unquote, urlsplit

from tools.serve import Handler

_PORTS = set()


class Host:
    def __init__(self, folders, name="127.0.0.1"):
        """`folders` maps the start of a path, such as `/` or `/games/`, to a folder."""
        self.folders = folders
        self.refused = set()
        """Paths that end with one of these get a 503."""
        self.stalled = set()
        """Paths that end with one of these stop half way, until `flowing` is set. They end there
        if they are refused by then."""
        self.flowing = Event()
        self.tidies = set()
        """What loses its `.html`: "addresses", by a redirect, and the "links" in pages."""
        self.requests = []
        host = self

        class Mounted(Handler):
            def translate_path(self, path):
                path = unquote(urlsplit(path).path)
                start = max((s for s in host.folders if path.startswith(s)), key=len, default=None)
                file = str(host.folders[start] / path[len(start) :]) if start else ""
                return f"{file}.html" if host.tidies and Path(f"{file}.html").exists() else file

            def do_GET(self):
                host.requests.append(self.path)
                path, file = urlsplit(self.path).path, Path(self.translate_path(self.path))
                file = file / "index.html" if path.endswith("/") else file
                if str(file).endswith(tuple(host.refused)):
                    self.send_error(503)
                elif str(file).endswith(tuple(host.stalled)):
                    body = file.read_bytes()
                    self.begin(file).write(body[: len(body) // 2])
                    host.flowing.wait()
                    if not str(file).endswith(tuple(host.refused)):
                        with suppress(ConnectionError):
                            self.wfile.write(body[len(body) // 2 :])
                elif "addresses" in host.tidies and path.endswith(".html"):
                    self.send_response(308)
                    self.send_header("Location", re.sub(r"(index)?\.html", "", self.path))
                    self.end_headers()
                elif "links" in host.tidies and file.suffix == ".html":
                    link = rb'(<a [^>]*href="[^"]*?)(?:index)?\.html'
                    self.begin(file).write(re.sub(link, rb"\1", file.read_bytes()))
                else:
                    super().do_GET()

            def begin(self, file):
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(file))
                self.end_headers()
                return self.wfile

            def end_headers(self):
                # The two headers of GitHub Pages that matter.
                self.send_header("Access-Control-Allow-Origin", "*")
                self.send_header("Cache-Control", "max-age=600")
                super().end_headers()

        # Each has a port that no other has had, and so starts with empty storage in any browser.
        while (server := ThreadingHTTPServer(("127.0.0.1", 0), Mounted)).server_port in _PORTS:
            server.server_close()
        self.server = server
        _PORTS.add(server.server_port)
        self.url = f"http://{name}:{self.server.server_port}/"
        Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.flowing.set()
        self.server.shutdown()
        self.server.server_close()
