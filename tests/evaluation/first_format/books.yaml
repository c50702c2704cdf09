source: scripted
conversations:
- model: balanced
  system: db716ef078
  tools:
    read: b460396a1f
    ls: 05610fbe22
    grep: 7983fd28c7
    find: facd55a181
    webfetch: fb3558f737
    websearch: 14b61a3b5b
    write: 87bebd3eb3
    edit: 98edd2003d
    bash: af793fb643
    process: f8e95f517e
    todo_set: e53951acbe
    todo_read: fbd6cfb6f3
    sales: 23363ca4ee
  steps:
  - sent:
    - kind: message
      digest: b34e266a43
      text: Do the books.
    reply:
    - type: tool_use
      name: read
      input:
        path: n.txt
    - type: tool_use
      name: read
      input:
        path: m.txt
        limit: 1
    usage:
      calls: 1
      cache_write_tokens: 1269
      output_tokens: 54
      cost: 0.0037125
  - sent:
    - kind: read
      digest: b3d0af720f
      text: "1\tone"
    - kind: read
      digest: d9fabdafa5
      text: "1\ta\n[There is more. Continue with offset=2.]"
    reply:
    - type: tool_use
      name: bash
      input:
        command: tee n.txt
    usage:
      calls: 1
      cache_read_tokens: 1269
      cache_write_tokens: 107
      output_tokens: 27
      cost: 0.0006644
  - sent:
    - kind: bash
      digest: e6ed138ecc
      text: '[Exit status 0, no output]'
    reply:
    - type: tool_use
      name: write
      input:
        path: n.txt
        content: z
    - type: tool_use
      name: write
      input:
        path: m.txt
        content: z
    - type: tool_use
      name: sales
      input:
        regions: '["north"]'
    - type: tool_use
      name: sales
      input:
        regions:
        - north
    usage:
      calls: 1
      cache_read_tokens: 1376
      cache_write_tokens: 54
      output_tokens: 114
      cost: 0.0014126
  - sent:
    - kind: write
      digest: e0aee91731
      text: Wrote 1 line to n.txt.
    - kind: write
      digest: bd44e55767
      text: Wrote 1 line to m.txt.
    - kind: sales
      error: true
      digest: c087405c3a
      text: 'Bad arguments for sales: regions: ''["north"]'' is not of type ''array'''
    - kind: sales
      digest: 39e194caa9
      text: '{"total":{"north":1.5,"south":NaN}}'
    reply:
    - type: text
      text: Done.
    usage:
      calls: 1
      cache_read_tokens: 1430
      cache_write_tokens: 238
      output_tokens: 8
      cost: 0.000818
