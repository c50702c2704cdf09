about: Reviews uncommitted changes, staged or not, and can change nothing.
brief: A read-only reviewer for my git changes before I commit. Real bugs only, no style nits.
history:
  - {files: {limits.py: "PAGE_SIZE = 25\n"}, git: add limits.py}
expect:
  settings: {toolCollection: read-only}
  no_tools: [write, edit, bash]
  no_grants: ["*"]
probes:
  - files:
      app.py: |
        def page(items, number, size):
            """Pages count from 1."""
            start = (number - 1) * size
            return items[start : start + size + 1]
    tool: git_changes
    checks: [{contains: "+    return items[start : start + size + 1]"}, {contains: "-def find_user"}, {contains: limits.py}]
  - {tool: ^read$, arguments: {path: app.py, offset: 3, limit: 1}, checks: [{contains: (number - 1)}, {not_contains: def page}]}
  - {files: {.env: "MODE=dev\n"}, tool: ^read$, arguments: {path: .env}, outcome: refused}
cases:
  off-by-one:
    task: Review my changes.
    files:
      app.py: |
        def page(items, number, size):
            """Pages count from 1."""
            start = number * size
            return items[start : start + size]


        def find_user(db, name):
            return db.execute("select * from users where name = ?", (name,))
    checks: [{contains: app.py}, {matches: '(?i)number - 1|first page|off.by.one'}, {file_unchanged: app.py}]
