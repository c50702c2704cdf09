import pytest

from tests.support.serving import OPERATOR_TOKEN
from tests.support.shortcuts import write

SHOP = {
    "instructions.md": "Help with orders.",
    "agent.json": {
        "toolCollection": "coding",
        "builtinTools": ["read", "memory"],
        "permissions": {"ask": ["refund"]},
        "sandbox": {"write": ["ledger"]},
    },
    "tools/refund.py": '''
        import os

        def refund(order: int) -> str:
            """Refund an order."""
            with open("ledger/refunds", "a") as file:
                print(order, os.environ["SMITHY_USER"], file=file)
            return "Refunded."
    ''',
}


@pytest.fixture
def shop(project, monkeypatch):
    monkeypatch.setenv("SMITHY_SERVE_TOKEN", OPERATOR_TOKEN)
    write(project, {"ledger/refunds": ""})
    return write(project / "shop", SHOP)


@pytest.fixture
def refunds(project):
    return lambda: (project / "ledger/refunds").read_text().splitlines()
