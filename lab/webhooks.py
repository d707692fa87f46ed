"""Answers for the pods behind a webhook's Service. The API server reaches it only while that Service has a ready pod."""

import base64
import copy
import json
import ssl
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from build import WEBHOOK_PATCHES, WEBHOOK_PORT, Object
from cluster import Cluster, is_isolated


@contextmanager
def served(cluster: Cluster, configuration: Object) -> Iterator[Object]:
    """Runs the server, of which there can be one at a time, and gives the configuration with its certificate."""
    if not is_isolated():
        raise RuntimeError("the API server dials a webhook's pods, so record this case under lab/isolated")
    configuration = copy.deepcopy(configuration)
    client = configuration["webhooks"][0]["clientConfig"]
    host = "{name}.{namespace}.svc".format(**client["service"])
    key, certificate = cluster.dir / "webhook.key", cluster.dir / "webhook.crt"
    request = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={host}".split()
    subprocess.run(
        ["openssl", *request, "-addext", f"subjectAltName=DNS:{host}", "-keyout", key, "-out", certificate],
        check=True,
        capture_output=True,
    )
    client["caBundle"] = base64.b64encode(certificate.read_bytes()).decode()
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with ThreadingHTTPServer(("", WEBHOOK_PORT), Review) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield configuration
        finally:
            server.shutdown()


class Review(BaseHTTPRequestHandler):
    """Allows everything. Speaks HTTP/1.0, so that no connection outlives the pod that it was made to."""

    def do_POST(self) -> None:
        review = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        response = {"uid": review["request"]["uid"], "allowed": True}
        if patch := WEBHOOK_PATCHES.get(self.path.partition("?")[0]):
            response |= {"patchType": "JSONPatch", "patch": base64.b64encode(json.dumps([patch]).encode()).decode()}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        answer = {"apiVersion": review["apiVersion"], "kind": review["kind"], "response": response}
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, format: str, *args: object) -> None:
        pass
