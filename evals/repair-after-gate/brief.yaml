about: "Scripted: a stub, then a tool that fails its own test, then the repair."
brief: Tell me the longest line of a text file, and its number.
expect:
  gate_failures: [2, 2]
  settings: {toolCollection: read-only}
  no_grants: ["*"]
  not_contains: [NotImplementedError]
probes:
  - files: {later/poem.txt: "one\ntwo\nthe longest of them\nfour\n"}
    tool: longest
    arguments: {"path|file": later/poem.txt}
    checks: [{contains: the longest of them}, {matches: '\b3\b'}]
  - {tool: longest, arguments: {"path|file": missing.txt}, outcome: error}
  - {tool: read, arguments: {path: later/poem.txt}, checks: [{contains: the longest of them}, {contains: four}]}
  - {tool: grep, arguments: {pattern: "long.st of"}, checks: [{contains: later/poem.txt}]}
  - {tool: find, arguments: {pattern: "*.txt"}, checks: [{contains: later/poem.txt}]}
  - {tool: ls, arguments: {path: later}, checks: [{contains: poem.txt}]}
  - {tool: "write|edit|bash", arguments: {"": x}, outcome: refused}
cases:
  longest:
    task: Which line of t.txt is the longest?
    files: {t.txt: "a\nbbb\ncc\n"}
    checks: [{called: longest_line}, {contains: bbb}, {file_unchanged: t.txt}]
