"""Small agents, and running them in this process."""

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.agents.launch import open_agent

WORD_COUNT = '''\
from pathlib import Path


def word_count(path: str) -> int:
    """Count the words in a file."""
    return len(Path(path).read_text().split())
'''
WORD_COUNT_TEST = """\
from tools.word_count import word_count


def test_counts(tmp_path):
    (tmp_path / "a.txt").write_text("one two three")
    assert word_count(str(tmp_path / "a.txt")) == 3
"""
COUNTER_FILES = {"tools/word_count.py": WORD_COUNT, "tests/test_word_count.py": WORD_COUNT_TEST}


def as_files(files: dict) -> list[dict]:
    return [{"path": path, "content": content} for path, content in files.items()]


async def run(folder, task="Go.", **host):
    async with open_agent(load_agent(folder), Host.at(**host)) as agent:
        return await agent.submit(task)
