"""The manual's cure for a private authority that Python 3.13 refuses, against a real Redis."""

import re
import socket
import ssl
import subprocess
from pathlib import Path

import pytest

from tests.support.redis import HOST, PATIENCE_S, RedisServer, free_port

MANUAL = Path(__file__).parents[2] / "docs/operate/server.md"
NEW_KEY = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
PLAIN_AUTHORITY = f"""
openssl req -x509 {NEW_KEY} -subj /CN=authority -keyout ca.key -out ca.pem
openssl req {NEW_KEY} -subj /CN=redis -keyout redis.key -out redis.csr
echo subjectAltName=IP:{HOST} > extensions
openssl x509 -req -in redis.csr -CA ca.pem -CAkey ca.key -extfile extensions -out redis.pem
"""


def test_the_authority_is_accepted_once_it_is_issued_again(tmp_path):
    section = MANUAL.read_text().partition("## A private certificate authority")[2]
    cure = re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1]
    subprocess.run(["sh", "-ec", PLAIN_AUTHORITY + cure], cwd=tmp_path, check=True)
    port = free_port()

    def shake_hands(authority):
        trust = ssl.create_default_context(cafile=tmp_path / authority)
        trust.verify_flags |= ssl.VERIFY_X509_STRICT  # As 3.13 does by itself.
        with socket.create_connection((HOST, port), PATIENCE_S) as plain:
            trust.wrap_socket(plain, server_hostname=HOST).close()

    files = (f"tls-cert-file {tmp_path}/redis.pem", f"tls-key-file {tmp_path}/redis.key")
    with RedisServer(f"tls-port {port}", "tls-auth-clients no", *files):
        with pytest.raises(ssl.SSLCertVerificationError) as refusal:
            shake_hands("ca.pem")
        assert f"`{refusal.value.verify_message}`" in section
        shake_hands("new-ca.pem")
