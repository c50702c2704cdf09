import ssl
from pathlib import Path

import certifi

from forge_agent.core.tls import tls_context

END = "-----END CERTIFICATE-----\n"


def test_clients_share_a_context_until_other_authorities_are_named(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", certifi.where())
    everyone = tls_context()
    assert tls_context() is everyone
    assert (everyone.verify_mode, everyone.check_hostname) == (ssl.CERT_REQUIRED, True)

    (tmp_path / "one.pem").write_text(Path(certifi.where()).read_text().partition(END)[0] + END)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "one.pem"))
    assert len(tls_context().get_ca_certs()) == 1 < len(everyone.get_ca_certs())
    assert len(tls_context(trust_env=False).get_ca_certs()) != 1
