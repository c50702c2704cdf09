source: scripted
cases:
- agent:
    the choice of model: 61eb5aa337
    the system prompt: 5020e50af4
    the setting toolCollection: a80f063a31
    the setting model: a5dc224860
    the tool longest_line: 9b013383be
  case:
    the task: 9a51d2629e
  code: a2a39c505a
  inputs: e1ed3476de
conversations:
- model: balanced
  system: 63613476f1
  tools:
    read: d1edd91001
    ls: 05610fbe22
    grep: 0bdbbb1446
    find: facd55a181
    python: 6cec3881df
    query: 21f3c31f71
    read_guide: f6a7e2997a
    inspect: f12908c11a
    define_agent: 9ac1266a19
    validate_blueprint: 7f93e47037
    call_tool: beef59423c
    try_agent: 521f517ae2
    bash: e751dfbfd1
  steps:
  - sent:
    - kind: message
      digest: df7710ae7d
      text: |-
        <brief>
        Tell me the longest line of a text file, and its number.
        </brief>

        <project>
        - Version control: git
        - Top level: sample.txt
        - Programs on PATH: …
        - Listed libraries: pandas, polars, duckdb, pyarrow, openpyxl, xlsxwriter, python-calamine, numpy, scipy, statsmodels, scikit-learn, sympy, networkx, pint, matplotlib, seaborn, pillow, pypdf, pdfplumber, pypdfium2, reportlab, python-docx, python-
        [… 67 characters left out …]
        aml, tomlkit, jsonschema, pydantic, rapidfuzz, phonenumbers, babel, packaging, icalendar, recurring-ical-events, python-dateutil, holidays, tzdata, psycopg[binary], pymysql, sqlalchemy, sqlglot, pymongo, redis, httpx, requests, tenacity, boto3, google-api-python-client, google-cloud-storage, google-cloud-bigquery, azure-identity, azure-storage-blob, kubernetes, slack-sdk, stripe, twilio
        </project>
    reply:
    - type: tool_use
      name: read
      input:
        path: sample.txt
    usage:
      calls: 1
  - sent:
    - kind: read
      digest: 46b7a9b7f4
      text: "1\tshort\n2\ta somewhat longer line"
    reply:
    - type: tool_use
      name: define_agent
      input:
        name: line-finder
        description: Finds the longest line of a file.
        toolCollection: read-only
        systemPrompt: Use longest_line to find a file's longest line. Give its number and its text.
        files:
        - path: tools/longest_line.py
          content: |
            from pathlib import Path


            def longest_line(path: str) -> dict:
                """The longest line of a text file, and its number, counted from 1."""
                raise NotImplementedError
        - path: tests/test_longest_line.py
          content: |
            from tools.longest_line import longest_line


            def test_lines_are_counted_from_one(tmp_path):
                (tmp_path / "a.txt").write_text("ab\nabcd\nabc\n")
                assert longest_line(str(tmp_path / "a.txt")) == {"number": 2, "text": "abcd"}
    usage:
      calls: 1
  - sent:
    - kind: define_agent
      error: true
      digest: 9a62071c3d
      text: |-
        The gate found:
        - tests/test_longest_line.py:6: test_lines_are_counted_from_one failed: NotImplementedError
        (raised at tools/longest_line.py:6)
        Fix the tool or the test.
        - tools/longest_line.py:4: longest_line() is a stub. Write its body so that it does the real work.
        The rest of the draft is saved: call define_agent with only what must change. To remove a wrong key, give it as null.
    reply:
    - type: tool_use
      name: define_agent
      input:
        files:
        - path: tools/longest_line.py
          content: |
            from pathlib import Path


            def longest_line(path: str) -> dict:
                """The longest line of a text file, and its number, counted from 1."""
                lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
                if not lines:
                    raise ValueError(f"{path} is empty.")
                text = max(lines, key=len)
                return {"number": lines.index(text), "text": text}
    usage:
      calls: 1
  - sent:
    - kind: define_agent
      error: true
      digest: 9026e596b3
      text: "The gate found:\n- tests/test_longest_line.py:6: test_lines_are_counted_from_one failed: AssertionError: assert {'number': 1, 'text': 'abcd'} == {'number': 2, 'text': 'abcd'}\n  \n  Common items:\n  {'text': 'abcd'}\n  Differing items:\n  {'number': 1} != {'number': 2}\n  \n  Full diff: (-: missing in left side, +: extra in left side)\n    {\n  -     'number': 2,\n  ?               ^\n  +     'number': 1,\n  ?               ^\n        'text': 'abcd',\n    }\nFix the tool or the test.\nThe rest of the draft is saved: call define_agent with only what must change. To remove a wrong key, give it as null."
    reply:
    - type: tool_use
      name: define_agent
      input:
        files:
        - path: tools/longest_line.py
          content: |
            from pathlib import Path


            def longest_line(path: str) -> dict:
                """The longest line of a text file, and its number, counted from 1."""
                lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
                if not lines:
                    raise ValueError(f"{path} is empty.")
                text = max(lines, key=len)
                return {"number": lines.index(text) + 1, "text": text}
    usage:
      calls: 1
  - sent:
    - kind: define_agent
      digest: 2dc1fa3eea
      text: |-
        The gate passed: settings, rules and cases are well formed, and 1 test passed.
        line-finder: model balanced, collection read-only. Tools: read, ls, grep, find, webfetch, websearch, longest_line. Asks before: nothing extra. Grants that it asks for: none.
    reply:
    - type: text
      text: Built.
    usage:
      calls: 1
- model: balanced
  system: 85a67744fa
  tools:
    read: d1edd91001
    ls: 05610fbe22
    grep: 0bdbbb1446
    find: facd55a181
    webfetch: 2aca92e105
    websearch: 14b61a3b5b
    longest_line: 7710a45f21
  steps:
  - sent:
    - kind: message
      digest: 888ba3130b
      text: Which line of t.txt is the longest?
    reply:
    - type: tool_use
      name: longest_line
      input:
        path: t.txt
    usage:
      calls: 1
  - sent:
    - kind: longest_line
      digest: cfeea42db2
      text: '{"number":2,"text":"bbb"}'
    reply:
    - type: text
      text: 'Line 2: bbb'
    usage:
      calls: 1
