"""The certificate authorities that an HTTP client trusts. Reading them takes 20 ms, so clients share them."""

import os
from functools import cache
from ssl import SSLContext


def tls_context(*, trust_env: bool = True) -> SSLContext:
    """The context for httpx2's `verify`. With `trust_env`, SSL_CERT_FILE and SSL_CERT_DIR are heeded."""
    return _load(trust_env, os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _load(trust_env: bool, *_variables: str | None) -> SSLContext:
    """httpx2 reads the variables itself. They are passed so that a new value gets a new context."""
    import httpx2

    return httpx2.create_ssl_context(trust_env=trust_env)
