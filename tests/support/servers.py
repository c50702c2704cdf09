"""Servers on this machine, which count who reaches them."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler
from socketserver import ThreadingTCPServer


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class _Counting(ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    connections = 0

    def verify_request(self, request, address):
        self.connections += 1
        return True

    def handle_error(self, request, address):
        pass


@contextmanager
def serving(server):
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    with server:
        try:
            yield server
        finally:
            server.shutdown()


def web_server(folder, address="127.0.0.1", port=0, tls=None):
    server = _Counting((address, port), partial(_Quiet, directory=folder))
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    server.port = server.server_address[1]
    server.host = f"localhost:{server.port}"
    server.url = f"http://{server.host}"
    return serving(server)
