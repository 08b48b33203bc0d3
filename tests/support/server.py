"""A web server on loopback."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def serving(body=b"", status=200, claimed_length=None):
    """Yields its address, and the list of paths asked for. As a proxy, it refuses everything.

    `body` is the answer to every request, or a dict of answers by path.
    """
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            content = body[self.path] if isinstance(body, dict) else body
            self.send_response(status)
            self.send_header("Content-Length", str(claimed_length or len(content)))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *arguments):
            pass

    with _running(Handler) as address:
        yield address, asked


def hosting(folder):
    """Serves a folder as a static host does, and yields its address."""
    return _running(partial(SimpleHTTPRequestHandler, directory=folder))


@contextmanager
def _running(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            thread.join(60)
