import pytest

from forge_agent.core.errors import SmithyError
from forge_agent.tools.tables.task_file import read_tasks


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.jsonl", '{"task": "a, b"}\n\n{"Task": "é\\nd"}'),
        ("t.jsonl", '\ufeff{\r\n "task": "a, b"\r\n}\r\n{"task": "é\\nd"}\r\n'),
        ("t.json", '[{"task": "a, b"}, {"task": "é\\nd"}]'),
        ("t.csv", 'task\n"a, b"\n"é\nd"\n'),
        ("t.CSV", '\ufeffid; Task \r\n1;a, b\r\n;\r\n2;"é\r\nd"\r\n'),
        ("t.csv", 'sep=;\nOur tasks;\n\nid;TASK;\n1;a, b;\n2;"é\nd"\n'),
        ("t.csv", 'task\na, b\n"é\nd"\n'),
        ("t.csv", 'id, "task"\n1, "a, b"\nid, task\n2, "é\nd"\n'),
        ("t.csv", 'Here they are:\n```csv\ntask\na, b \n"é\nd"\n```\n'),
        ("t.csv", 'task\na, b\ntask\n"é\nd"\n'),
        ("t.txt", '```json\n{"task": "a, b"}\n{"task": "é\\nd"}\n```'),
        ("t.md", '| id | task |\n|---|:--|\n| 1 | a, b |\n| 2 | "é\nd"|\n'),
        ("t.csv", '\ufefftask\na, b\n\ufefftask\n"é\nd"\n'),
        ("t.csv", 'Task,,\nid,task,owner\n1,"a, b",x\n2,"é\nd",y\n'),
        ("t.tsv", 'task\tnote\na, b\n"é\nd"\tx\n'),
    ],
)
def test_files_as_people_save_them(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert [row["task"] for row in read_tasks(tmp_path / name)] == ["a, b", "é\nd"]


def test_a_fence_inside_a_task_stays(tmp_path):
    (tmp_path / "t.csv").write_text('task\n"Explain:\n```\nx = 1\n```\nBriefly."\n')
    assert read_tasks(tmp_path / "t.csv") == [{"task": "Explain:\n```\nx = 1\n```\nBriefly."}]


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("t.jsonl", "", "1: There are no tasks"),
        ("t.csv", "task\nbug, task, story\nHi, you", "2: This row may be the header"),
        ("t.jsonl", '{"task": "cut \\ud83d"}', "1: The task holds half of a character"),
        ("t.csv", "task,,\nRead a, b, and c", "2: This row has more cells"),
        ("t.jsonl", '{"task": "a"}\n{"task": b}', "2: Not valid JSON"),
        ("t.jsonl", '{"task": "a"}\n\n{"prompt": "b"}', "3: This needs one field called 'task'.*prompt"),
        ("t.jsonl", '{"task": 3}', "1: The task is empty or is not text"),
        ("t.jsonl", '"a"', "1: Each task must be an object"),
        ("t.csv", "prompt\na", "1: No column is called 'task'"),
        ("t.csv", "task,Task\na,b", "1: Two columns have the same name"),
        ("t.csv", "id,task\n1,a\n2,b, c", "3: This row has more cells"),
        ("t.csv", "id,task\n1,a\n2,", "3: The task is empty"),
        ("t.csv", 'task\na\n"b\nc', "3: Not valid CSV"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, name, content, complaint):
    (tmp_path / name).write_text(content)
    with pytest.raises(SmithyError, match=f"{name}:{complaint}"):
        read_tasks(tmp_path / name)


def test_an_escaped_bar_in_a_markdown_table_is_text(tmp_path):
    (tmp_path / "t.md").write_text("| id | task |\n|---|---|\n| 1 | Explain `ls \\| wc` |\n")
    assert read_tasks(tmp_path / "t.md") == [{"task": "Explain `ls | wc`", "id": "1"}]


@pytest.mark.parametrize("tasks", [["Count by bug, task, story", "b"], ["a", "bug, task, story", "b"]])
def test_a_task_that_holds_the_word_task_is_no_header(tmp_path, tasks):
    (tmp_path / "t.csv").write_text("\n".join(["task", *tasks]))
    assert [row["task"] for row in read_tasks(tmp_path / "t.csv")] == tasks


@pytest.mark.parametrize("title", ["Task", "Task,,", "Task\nExported on Monday\n"])
def test_a_title_may_be_the_word_task(tmp_path, title):
    (tmp_path / "t.csv").write_text(f"{title}\nid,task,due by date\n\n1,a,x\n")
    assert read_tasks(tmp_path / "t.csv") == [{"task": "a", "id": "1", "due by date": "x"}]
