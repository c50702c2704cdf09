source: scripted
conversations:
- model: balanced
  system: 0e585fbc5d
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
    word_count: ece7b554ca
    echo: 3ae038f675
    load_skill: 477d67ac33
  steps:
  - sent:
    - kind: message
      digest: 35b73ebbe2
      text: Tidy the notes.
    reply:
    - type: tool_use
      name: read
      input:
        path: notes.txt
    - type: tool_use
      name: read
      input:
        path: notes.txt
        limit: 2
    - type: tool_use
      name: grep
      input:
        pattern: 'Line 7 '
    - type: tool_use
      name: grep
      input:
        pattern: zebra
    - type: tool_use
      name: find
      input:
        pattern: '*.txt'
    - type: tool_use
      name: ls
      input: {}
    - type: tool_use
      name: word_count
      input:
        path: a.txt
    - type: tool_use
      name: load_skill
      input:
        name: tidy
    - type: tool_use
      name: echo
      input:
        task: hello
    - type: tool_use
      name: read
      input:
        path: gone.txt
    usage:
      calls: 1
      cache_write_tokens: 1448
      output_tokens: 287
      cost: 0.00649
  - sent:
    - kind: read
      digest: fa398bc895
      text: "1\tLine 1 of the notes, long enough to pass the excerpt.\n2\tLine 2 of the notes, long enough to pass the excerpt.\n3\tLine 3 of the notes, long enough to pass the excerpt.\n4\tLine 4 of the notes, long enough to pass the excerpt.\n5\tLine 5 of the notes, long enough to pass the excerpt.\n6\tLine 6 of the notes, long enough to pass the excerpt.\n7\tLine 7 of the notes, long enough to pass the excerpt.\n8\tLine 8\n[… 1,501 characters left out …]\nne 34 of the notes, long enough to pass the excerpt.\n35\tLine 35 of the notes, long enough to pass the excerpt.\n36\tLine 36 of the notes, long enough to pass the excerpt.\n37\tLine 37 of the notes, long enough to pass the excerpt.\n38\tLine 38 of the notes, long enough to pass the excerpt.\n39\tLine 39 of the notes, long enough to pass the excerpt.\n40\tLine 40 of the notes, long enough to pass the excerpt."
    - kind: read
      digest: 15109e0dd8
      text: "1\tLine 1 of the notes, long enough to pass the excerpt.\n2\tLine 2 of the notes, long enough to pass the excerpt.\n[There is more. Continue with offset=3.]"
    - kind: grep
      digest: e21a2090df
      text: notes.txt:7:Line 7 of the notes, long enough to pass the excerpt.
    - kind: grep
      digest: d6572bd2e7
      text: No matches.
    - kind: find
      digest: c189b51bea
      text: |-
        a.txt
        notes.txt
    - kind: ls
      digest: 3fe98e3d27
      text: |-
        .git/
        AGENTS.md
        a.txt
        clerk/
        desk/
        notes.txt
    - kind: word_count
      digest: 4e07408562
      text: '3'
    - kind: load_skill
      digest: 8f86c8bb91
      text: Sort the lines.
    - kind: echo
      digest: 3733cd977f
      text: HELLO
    - kind: read
      error: true
      digest: 5d964c8f96
      text: gone.txt does not exist. Did you mean 'notes.txt'?
    reply:
    - type: tool_use
      name: write
      input:
        path: out.txt
        content: '2'
    - type: tool_use
      name: edit
      input:
        path: out.txt
        old: '2'
        new: '3'
    - type: tool_use
      name: bash
      input:
        command: wc -w a.txt
    - type: tool_use
      name: bash
      input:
        command: wc gone.txt
    - type: tool_use
      name: bash
      input:
        command: rm a.txt
    usage:
      calls: 1
      cache_read_tokens: 1448
      cache_write_tokens: 1181
      output_tokens: 170
      cost: 0.0047973
  - sent:
    - kind: write
      digest: d1a9c2fb53
      text: Wrote 1 line to out.txt.
    - kind: edit
      digest: a0d185b492
      text: Made 1 replacement in out.txt.
    - kind: bash
      digest: 400e2e3257
      text: 3 a.txt
    - kind: bash
      error: true
      digest: 426749b44a
      text: |-
        wc: gone.txt: No such file or directory
        [Exit status 1]
    - kind: bash
      error: true
      digest: cdf8ccdb06
      text: 'bash (rm a.txt) needs approval, and there is nobody to ask. No rule allows this command. The user can permit it with: --allow ''bash(rm a.txt)'''
    reply:
    - type: text
      text: 3 words.
    usage:
      calls: 1
      cache_read_tokens: 2629
      cache_write_tokens: 345
      output_tokens: 35
      cost: 0.0014754
- model: balanced
  system: fd3b380189
  tools:
    read: b460396a1f
    ls: 05610fbe22
    grep: 7983fd28c7
    find: facd55a181
    webfetch: fb3558f737
    websearch: 14b61a3b5b
  steps:
  - sent:
    - kind: message
      digest: 2cf24dba5f
      text: hello
    reply:
    - type: text
      text: HELLO
    usage:
      calls: 1
      cache_write_tokens: 462
      output_tokens: 34
      cost: 0.001495
- model: balanced
  system: decce743c6
  steps:
  - sent:
    - kind: message
      digest: 8cfd0b2711
      text: |-
        <run>
        {"task": "Tidy the notes.", "calls": [{"tool": "read", "arguments": "{\"path\": \"notes.txt\"}", "failed": false}, {"tool": "read", "arguments": "{\"path\": \"notes.txt\", \"limit\": 2}", "failed": false}, {"tool": "grep", "arguments": "{\"pattern\": \"Line 7 \"}", "failed": false}, {"tool": "grep", "arguments": "{\"pattern\": \"zebra\"}", "failed": false}, {"tool": "find", "arguments": "{\"
        [… 510 characters left out …]
        , "arguments": "{\"path\": \"out.txt\", \"old\": \"2\", \"new\": \"3\"}", "failed": false}, {"tool": "bash", "arguments": "{\"command\": \"wc -w a.txt\"}", "failed": false}, {"tool": "bash", "arguments": "{\"command\": \"wc gone.txt\"}", "failed": true}, {"tool": "bash", "arguments": "{\"command\": \"rm a.txt\"}", "failed": true}], "answer": "3 words."}
        </run>

        <rubric>
        Gives the number.
        </rubric>
    reply:
    - type: text
      text: '{"reason": "It does.", "pass": true}'
    usage:
      calls: 1
      cache_write_tokens: 682
      output_tokens: 43
      cost: 0.002135
