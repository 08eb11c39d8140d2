"""The real hub client against a loopback server.

The client reads its environment variables on import, so it runs in a subprocess.
"""

import hashlib
import io
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from precis.corpus import hub

URL_PREFIX = f"/datasets/{hub.REPOSITORY}/resolve/{hub.REVISION}/"
INGEST_SCRIPT = """
import sys
from pathlib import Path
from precis.core.errors import PrecisError
from precis.corpus.ingest import write_corpus
from precis.corpus.readers import ReadOptions
from precis.corpus.source import read_source
try:
    sizes = dict(train=None, validation=None, test=None)
    documents = read_source("hub", Path(), sizes, 0, ReadOptions(article_column="ignored"))
    write_corpus(documents, "hub", Path(sys.argv[1]), sizes, 0)
except PrecisError as error:
    sys.exit(str(error))
"""


class HubRequestHandler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append(self.path)
        name = self.path.removeprefix(URL_PREFIX)
        if self.server.denies_access or name not in hub.FILES:
            return self.send_error(403)
        stream = io.BytesIO()
        rows = [{"article": f"{name} {index}", "highlights": "S", "id": name} for index in range(2)]
        pq.write_table(pa.Table.from_pylist(rows), stream)
        body = stream.getvalue()
        self.send_response(200)
        self.send_header("X-Repo-Commit", hub.REVISION)
        self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_GET = do_HEAD  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), HubRequestHandler) as server:
        server.requests, server.denies_access = [], False
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def run_ingest(server, directory, **variables):
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("HF_", "HUGGING")) and not name.lower().endswith("_proxy")
    }
    environment |= {
        "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
        "HF_HOME": str(directory / "home"),
        **variables,
    }
    command = [sys.executable, "-c", INGEST_SCRIPT, str(directory / "out")]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


def test_only_pinned_files_are_requested_and_a_second_run_uses_the_cache(server, tmp_path):
    result = run_ingest(server, tmp_path)
    assert result.returncode == 0, result.stderr
    assert set(server.requests) == {URL_PREFIX + name for name in hub.FILES}
    train_articles = pq.read_table(tmp_path / "out/train.parquet")["article"].to_pylist()
    assert {article.split()[0] for article in train_articles} == set(hub.FILES[:3])

    server.requests.clear()
    assert run_ingest(server, tmp_path).returncode == 0
    assert not server.requests


@pytest.mark.parametrize("offline", ["0", pytest.param("1", marks=pytest.mark.slow)])
def test_download_error_explains_how_to_use_a_local_copy(server, tmp_path, offline):
    server.denies_access = True
    result = run_ingest(server, tmp_path, HF_HUB_OFFLINE=offline)
    assert "precis preset cpu --source data/raw/cnndm" in result.stderr
    assert "Traceback" not in result.stderr
